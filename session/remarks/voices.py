"""Each level's lines. All are kind, and none claims more than its moment makes true. {name} is whose moment it is."""

from msgspec import Struct


class Voice(Struct, frozen=True):
    own: dict[str, str]
    """For each kind of big moment, the lines for when it is the speaker's, parted by bars."""
    rival: dict[str, str]
    cheers: str
    """Words to open with, when the news is good."""


# Thrilled by everything, and hazy about money.
_EASY = Voice(
    own={
        "jackpot": "Is all of that for me?|I need bigger pockets!|Ice cream for everyone!|I love this die!"
        "|It's raining money!|I can't count that high!|My piggy bank will pop!",
        "sale": "Somebody bought it!|I did a business!|I'll miss it a little.|Look at all those zeros!"
        "|Can I do that again?|I'm telling my grandma!|Time for my happy dance!",
        "lead": "Am I winning? Really?|I can see my house from here!|Quick, take a picture!|How did I get up here?"
        "|Follow me, everyone!|Do I get a hat for this?|I'm the line leader!",
        "loan": "The bank is so nice to share!|Wait, I have to give it back?|Oops. My pockets are empty.",
        "season": "Is there a cake?|Best season ever!|I'll draw a picture of this!|Group hug, everyone!",
        "haul": "Shiny!|Jingle, jingle, jingle!|They just fell into my hands!",
        "robbery": "Sorry! Was that yours?|Tiptoe, tiptoe, tiptoe!|I've always wanted a mask!",
        "home": "It's so cozy in here!|Come and visit me!|I'm putting up curtains!",
        "knockout": "Nap time for me!|I'll do the cheering now!|That was fun anyway!",
    },
    rival={
        "jackpot": "Can I help you count it?|Lucky {name}!|You'll need a wheelbarrow!|I clapped so hard!"
        "|Party at {name}'s house!|Can I borrow that die?|Look how shiny it is!",
        "sale": "How did you do that?|Teach me, {name}!|That's a lot of cookies!|You should open a shop!"
        "|I want to try that too!|High five, {name}!|That's a very big number!",
        "lead": "Wait for me, {name}!|Go, {name}, go!|What's it like up there?|You're so speedy!"
        "|Save me a seat!|I made you a paper crown!|Wave to us, {name}!",
        "loan": "You can share my sandwich.|Don't worry, {name}!|Would a hug help?",
        "season": "Three cheers for {name}!|I'll bring the balloons!|Can we play another?|You get a gold star!",
        "haul": "So many coins!|I heard them jingle!|Good find, {name}!",
        "robbery": "Hold on to your hats!|You're so sneaky, {name}!|I'm hiding mine in my sock!",
        "home": "Can I come over, {name}?|What a nice vault!|You made it!",
        "knockout": "You were great, {name}!|Play again with me after?|I'll save you a cookie.",
    },
    cheers="Wow!|Ooh!|Yippee!|Whee!|Hooray!",
)

# A good neighbor.
_NORMAL = Voice(
    own={
        "jackpot": "That will fix the roof.|Dinner is on me.|I knew these socks were lucky.|One for the rainy-day jar."
        "|Somebody pinch me.|That makes my month.|Thanks for chipping in, all.",
        "sale": "A pleasure doing business.|That was worth the wait.|Off it goes to a good home.|I do like a buyer."
        "|Now there's room in the shed.|A fine day at the market.|I'll frame the receipt.",
        "lead": "Nice view from the front.|Catch me if you can.|Now to stay here.|Slow and steady does it."
        "|My turn at the top.|I won't get too comfy.|Excuse me, coming through.",
        "loan": "Soup for supper, then.|I'll pay it back, I promise.|Time to tighten my belt.",
        "season": "Good season, everyone.|That's one for the shelf.|A fine harvest.|I'll put the kettle on.",
        "haul": "Don't mind if I do.|Every cent counts.|That was worth the walk.",
        "robbery": "Pardon me, just passing.|Nothing personal, friends.|I'll take good care of it.",
        "home": "Home, sweet vault.|Time to put my feet up.|Visitors are welcome.",
        "knockout": "Well played, all.|There's always next time.|I'll go and make the tea.",
    },
    rival={
        "jackpot": "It's your day, {name}.|Don't spend it all at once.|What a roll!|Leave some luck for us."
        "|Is dinner on you, {name}?|So that's where it all went.|Enjoy it, {name}.",
        "sale": "You drive a fine bargain.|Nicely sold, {name}.|I wish I'd spotted that one.|You have a nose for deals."
        "|Hats off to you.|That's how it's done.|Can you sell my sofa next?",
        "lead": "Now we have a race.|I'm coming for you, {name}.|Keep that spot warm for me.|You've earned it."
        "|I'd better get my skates on.|Lead the way, {name}.|It isn't over yet.",
        "loan": "It happens to us all, {name}.|Chin up. Pay Day is coming.|You'll bounce back.",
        "season": "Well played, {name}.|Take a bow, {name}.|That one is yours.|A season to be proud of.",
        "haul": "Leave a few for us.|Good stop, {name}.|I had my eye on those.",
        "robbery": "Mind your pockets, all.|Bold move, {name}.|I never heard a thing.",
        "home": "Welcome home, {name}.|Go easy on the rent.|Nice place you have there.",
        "knockout": "Hard luck, {name}.|You gave it a good run.|Next game is yours.",
    },
    cheers="Well, well!|Oh my!|How about that!|Goodness!|Well, now!",
)

# A courteous professor.
_EXPERT = Voice(
    own={
        "jackpot": "Pure luck, but I accept.|I shall adjust my figures.|Even I did not plan that.|The die is generous."
        "|A most welcome surprise.|My abacus is blushing.|Chance has good manners.",
        "sale": "Patience pays.|The sums were right.|Just as I had penciled in.|A tidy piece of arithmetic."
        "|That goes in my memoirs.|Timing is everything.|I allow myself one smile.",
        "lead": "The plan is working.|A lead is only borrowed.|My graph points upward.|Small steps add up."
        "|I shall try to stay modest.|Now for the hard part.|Right on schedule.",
        "loan": "A loan is only a tool.|I have counted the interest.|One step back, two forward.",
        "season": "A worthy contest. Thank you.|The books balance nicely.|You made me work for it.|Theory confirmed.",
        "haul": "I had been counting those.|A well-timed visit.|Precisely the right space.",
        "robbery": "It is in the rules. I checked.|With my apologies.|A small change of address.",
        "home": "And now, I collect.|An excellent address.|Journey complete.",
        "knockout": "I shall check my sums.|A lesson, gladly learned.|You have outplayed me.",
    },
    rival={
        "jackpot": "Fortune likes you, {name}.|I must redo my sums.|No plan beats a lucky die.|A splendid throw."
        "|That was not in my forecast.|Invest it wisely, {name}.|I tip my hat to chance.",
        "sale": "A textbook sale, {name}.|I am taking notes.|Your timing is superb.|I could not do better."
        "|Full marks, {name}.|You have a head for this.|An elegant transaction.",
        "lead": "A worthy rival.|This calls for a new plan.|I am paying attention, {name}.|The plot thickens."
        "|I do enjoy a challenge.|I shall sharpen my pencil.|Strong play, {name}.",
        "loan": "Many fortunes began so.|Repay it when you can, {name}.|A setback, and no more.",
        "season": "My compliments, {name}.|I shall study that season.|A masterly season.|Top of the class, {name}.",
        "haul": "Well counted, {name}.|A sound choice of space.|You saw it too, then.",
        "robbery": "Daring, and quite legal.|Neatly done, {name}.|I shall buy a better lock.",
        "home": "A shrewd address, {name}.|That changes the sums.|An efficient journey.",
        "knockout": "The dice were unkind, {name}.|A brave game, {name}.|I hope for a rematch.",
    },
    cheers="Aha.|Splendid.|Remarkable.|Indeed.|Fascinating.",
)

# The two yardsticks have one thing on their minds, whatever the moment.
_GREEDY = Voice(
    own={
        "good": "More, please!|Mine, all mine!|I'll count it twice.|Is there any more?|My favorite sound."
        "|Into the pile it goes.|I'll sleep on it, like a dragon.",
        "bad": "My poor, poor pile.|I miss my coins already.|This is the wrong way around!",
    },
    rival={
        "good": "I wish that were mine.|May I just hold it, {name}?|Save some for me!|My mouth is watering."
        "|Lovely pile, {name}.|Me next, me next!|I'd like one of those.",
        "bad": "I'd miss them too, {name}.|There are more coins out there.|You may look at mine, {name}.",
    },
    cheers="Ka-ching!|Yum!|Oho!|Clink!|Mmm!",
)
_RANDOM = Voice(
    own={
        "good": "I meant to do that. Maybe.|Which game is this?|I had my eyes shut!|Bananas!|I asked a duck for advice."
        "|Eeny, meeny, miny, me!|My plan is no plan.",
        "bad": "Was that the wrong button?|I blame the moon.|Oh look, a butterfly!",
    },
    rival={
        "good": "Is it your birthday, {name}?|Have a pineapple, {name}!|I'll juggle to celebrate.|Was that my turn?"
        "|This calls for a kazoo.|Penguins would be proud.|I like your hat, {name}.",
        "bad": "Try hopping on one foot.|Have a spare sock, {name}.|Tomorrow may bring pancakes.",
    },
    cheers="Boing!|Zip!|Honk!|Ta-da!|Wahoo!",
)

VOICES = {"easy": _EASY, "normal": _NORMAL, "expert": _EXPERT, "greedy": _GREEDY, "random": _RANDOM}
