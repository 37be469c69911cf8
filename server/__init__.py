"""The server. Private to Paytable."""

import warnings

# asyncssh mentions DSA as it loads, and cryptography then warns the host about something that we never use.
warnings.filterwarnings("ignore", message="DSA is deprecated")
