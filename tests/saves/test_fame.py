"""What counts in the hall of fame, and that it always says what the stored games say."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from paytable.core.records.history import History
from paytable.core.records.record import format_record, parse_record
from paytable.core.records.setup import FormerName
from paytable.saves import fame
from paytable.saves.accounts import Accounts
from paytable.saves.backups import back_up, backups_of
from paytable.saves.errors import UnreadableGame
from paytable.saves.fame import Fame
from paytable.saves.hall import Record
from paytable.saves.hosted import HostedTables, Hosting, server_database
from paytable.saves.paths import games_path
from paytable.session.reports.fame import bests_of, bests_set_in, ordinal, where_you_stand
from paytable.session.words.text import plain
from tests.games import history_of, played_on, setup_of
from tests.saves.damage import dump, play_on, run_sql, undo, zero_table
from tests.saves.test_rescue import fill_the_disk, obey_permissions
from tests.terminal import run

FINISHED = Path(__file__).parent / "formats/finished"
DRAWN = 2**52


def finished(number=0, game="payday", players=("human", "normal"), **options):
    options = {"seed": DRAWN + number, **({"months": 1} if game == "payday" else {}), **options}
    return played_on(History(replace(setup_of(game, players, **options), chosen_seed=False)))


def with_setup(history, **changes):
    history.setup = replace(history.setup, **changes)
    return history


def standings(library):
    return Fame(library.database).standings()


def fox(library):
    return next((each for each in standings(library).ranked() if each.name.casefold() == "fox"), None)


def edition(**changes):
    return setup_of().edition | changes


def test_games_wins_and_records_agree_with_the_scores(library):
    games = [finished(number, players=("human", "human", "easy", "easy")) for number in range(8)]
    for game in games:
        library.add(game)
        standings(library)  # so that the totals are added to, a game at a time
    scores, me = [game.game.scores() for game in games], fox(library)
    assert (me.played, me.recent) == (8, [each[0] == max(each) for each in scores])
    assert 0 < me.won == sum(me.recent) < 8
    ahead = sum(each[0] > each[1] for each in scores)
    assert standings(library).against_people(me) == [("Owl", Record(ahead, 0, 8 - ahead))]
    assert me.against_levels["easy"].won == sum(each[0] > max(each[2:]) for each in scores)
    assert [best.score for best in me.bests] == [max(each[0] for each in scores)]
    before = standings(library).ranked()
    run_sql(games_path(), "DELETE FROM hall")
    assert (standings(library).ranked(), len(before)) == (before, 2)


def test_a_shared_win_and_shared_seasons_count_for_each(library):
    level = edition(days=[{"day": 1, "kind": "pay-day"}])
    library.add(game := finished(players=("human", "human"), edition=level, months=4, season=2))
    assert game.game.winners() == [0, 1]
    assert [(each.place, each.won, each.seasons_won) for each in standings(library).ranked()] == [(0, 1, 2)] * 2
    assert standings(library).against_people(fox(library)) == [("Owl", Record(tied=1))]


def helped():
    game = finished()
    return History(game.setup, [(step.move, "normal") for step in game.steps])


@pytest.mark.parametrize(
    "make",
    [
        lambda: finished(seed=7),
        lambda: finished(seed=2**60),
        lambda: played_on(history_of(seed=DRAWN, months=1)),
        lambda: parse_record(format_record(played_on(history_of(seed=DRAWN, months=1)))),
        lambda: parse_record(format_record(finished(), with_seed=False)),
        lambda: with_setup(finished(), undos=(3,)),
        lambda: with_setup(finished(), former_names=(FormerName(0, "Vole", 5),)),
        helped,
    ],
    ids=["small seed", "huge seed", "long seed", "exported", "other dice", "undo", "taken over", "stand-in"],
)
def test_some_games_count_but_set_no_best(library, make):
    library.add(make())
    assert (fox(library).played, fox(library).bests) == (1, [])


def test_undo_that_is_only_allowed_and_a_rematch_of_a_chosen_seed_set_bests(library):
    library.add(played_on(History(setup_of(seed=DRAWN, undo=True, months=1).rematch([0]))))
    assert len(fox(library).bests) == 1


def test_bests_go_by_the_editions_contents_and_the_length_at_the_end(library):
    longer = History(replace(setup_of(seed=DRAWN, months=1), chosen_seed=False), [("months 2", "")])
    for game in (played_on(longer), finished(1, months=2, edition=edition(name="mine"))):
        library.add(game)
    assert [best.rules.options for best in fox(library).bests] == [{"months": 2}]
    for game in (finished(2), finished(3, edition=edition(salary=1)), finished(4, two_dice=True)):
        library.add(game)
    assert len({(best.rules.options["months"], *terms) for best, terms in bests_of(fox(library))}) == 4


def test_a_name_is_one_person_in_any_case_and_spelled_as_it_last_was(library):
    library.add(finished())
    library.add(finished(1, names=("FOX", "Owl")))
    assert [(each.name, each.played) for each in standings(library).ranked()] == [("FOX", 2)]


def test_an_end_that_is_undone_is_taken_back_and_can_be_reached_again(library):
    library.add(game := finished(undo=True))
    assert fox(library).bests
    undo(library, 1, len(game.steps) - 3)
    assert fox(library) is None
    play_on(library, 1, 3)
    assert (fox(library).played, fox(library).bests) == (1, [])


def test_copies_count_once_until_the_last_is_deleted(library):
    for _ in range(2):
        library.add(parse_record(format_record(finished())))
        assert fox(library).played == 1
    library.delete(1)
    assert fox(library).bests[0].game_id == 2
    library.delete(2)
    assert fox(library) is None


def test_a_chosen_seed_played_twice_is_two_games(library):
    library.add(finished(seed=7))
    library.add(finished(seed=7))
    assert fox(library).played == 2


def test_a_game_that_no_longer_replays_is_left_out_until_it_is_restored(library, paytable):
    library.add(finished())
    library.add(finished(1))
    assert fox(library).played == 2
    back_up(games_path())
    run_sql(games_path(), "UPDATE moves SET move = 'rob' WHERE game_id = 1 AND number = 0")
    with pytest.raises(UnreadableGame):
        library.load(1)
    library.database.close()
    outcome = paytable("stats", "--json")
    assert (json.loads(outcome.out)[0]["played"], "1 finished game that cannot be read" in outcome.err) == (1, True)
    paytable("recover")
    assert (fox(library).played, standings(library).unreadable) == (2, 0)


@pytest.mark.damage
@pytest.mark.parametrize("table", ["hall", "results", None])
def test_damage_to_what_was_counted_loses_nothing(library, paytable, table):
    library.add(finished())
    before = standings(library).ranked()
    library.database.close()
    if table:
        zero_table(games_path(), table)
        assert "is kept as" in paytable("recover").out
    else:
        run_sql(games_path(), "UPDATE hall SET totals = substr(totals, 2)")
        run_sql(games_path(), "UPDATE results SET result = 5")
    assert standings(library).ranked() == before


def test_sums_past_64_bits_stay_exact(library, paytable):
    days = [{"day": 1, "kind": "expense", "amount": 9000}, {"day": 2, "kind": "pay-day"}]
    library.add(game := finished(edition=edition(days=days, interest_percent=100, salary=0), months=80))
    score = game.game.scores()[0]
    assert score < -(2**64)
    standings(library)
    assert json.loads(paytable("stats", "--json").out)[0]["bests"][0]["score"] == score
    assert len(plain(where_you_stand(standings(library))[1])) < 78


def test_counted_games_are_not_replayed_and_old_ones_go_a_slice_at_a_time(library, monkeypatch):
    for number in range(3):
        library.add(finished(number))
    monkeypatch.setattr(fame, "_SLICE", -1)
    heard = []
    Fame(library.database).standings(heard.append)
    monkeypatch.delattr(fame, "result_of")
    changes = library.database._connection.total_changes
    assert (heard, fox(library).played, library.database._connection.total_changes) == ([2, 1], 3, changes)


async def test_a_best_is_announced_only_when_it_is_beaten(library):
    low, middle, high = sorted(map(finished, range(3)), key=lambda game: game.game.scores()[0])
    first, best = (game.game.money(game.game.scores()[0]) for game in (middle, high))
    said = [list(map(plain, await bests_set_in(Fame(library.database), library.add(g)))) for g in (middle, low, high)]
    assert said == [
        [f"First personal best for Fox at these rules: {first}"],
        [],
        [f"★ New personal best for Fox: {best} (was {first})"],
    ]


def test_places_past_the_tenth():
    assert " ".join(ordinal(number - 1) for number in (1, 11, 12, 22, 103, 113)) == "1st 11th 12th 22nd 103rd 113th"


def test_a_server_goes_by_who_holds_each_seat_and_leaves_out_removed_accounts():
    with closing(server_database()) as database:
        accounts, tables = Accounts(database), HostedTables(database)
        zoe, wren = (accounts.create(name, "", None).id for name in ("Zoë", "Wren"))
        game = finished(players=["human"] * 4)
        game.setup = game.setup.with_seat(3, stand_in="normal")
        tables.host(game, Hosting(creator=zoe, holders=(zoe, wren, zoe, None), started=True))
        assert {(each.name, each.played) for each in standings(tables).ranked()} == {("Zoë", 1), ("Wren", 1)}
        accounts.remove(wren)
        (left,) = standings(tables).ranked()
        assert (left.latest.score, list(left.against_levels)) == (max(game.game.scores()[::2]), ["normal"])
        assert standings(tables).against_people(left) == []


def brief(output):
    rows = json.loads(output)
    return [(row["name"], row["game"], row["played"], row["won"], [b["score"] for b in row["bests"]]) for row in rows]


# The first release wrote the -1 files. Of their three games of Pay Day, one had a chosen seed and one an undo.
AT_THE_KEYBOARD = [
    ("Owl", "payday", 3, 3, [21200]),
    ("Fox", "payday", 3, 0, [19100]),
    ("Fox", "payout", 1, 1, [31]),
    ("Owl", "payout", 1, 0, [18]),
]


@pytest.mark.parametrize("file", ["games-1.db", "games-2.db"])
def test_games_of_every_version_count_and_stay_whole(home, paytable, file):
    home.mkdir()
    shutil.copyfile(FINISHED / file, games_path())
    assert brief(paytable("stats", "--json").out) == AT_THE_KEYBOARD
    assert "$21,200" in paytable("stats").out
    then, now = dump(FINISHED / "games-1.db"), dump(games_path())
    assert {table: now[table] for table in then} == then


def test_the_first_releases_tables_count_for_their_accounts(paytable):
    path = server_database().path
    path.parent.mkdir(parents=True)
    shutil.copyfile(FINISHED / "server-1.db", path)
    expected = [("Zoë", "payday", 3, 0, [19100]), ("Zoë", "payout", 1, 1, [31]), ("Wren", "payout", 1, 0, [18])]
    assert brief(paytable("stats", "--server", "--json").out) == expected


def test_the_first_releases_edition_is_the_same_rules_as_todays(library, home):
    home.mkdir()
    shutil.copyfile(FINISHED / "games-1.db", games_path())
    library.add(finished())
    library.add(finished(game="payout"))
    assert len(fox(library).bests) == 2


@pytest.mark.damage
@pytest.mark.parametrize("obstacle", ["folder", "file", "disk"])
def test_an_old_file_that_cannot_be_upgraded_is_still_read(home, obstacle):
    home.mkdir()
    shutil.copyfile(FINISHED / "games-1.db", games_path())
    {"folder": home, "file": games_path()}.get(obstacle, home).chmod(0o700 if obstacle == "disk" else 0o500)
    hindrance = fill_the_disk if obstacle == "disk" else obey_permissions
    stats, export = (run(*args, preexec_fn=hindrance) for args in (("stats", "--json"), ("export", 1, "/dev/stdout")))
    home.chmod(0o700)
    assert brief(stats.stdout) == AT_THE_KEYBOARD, stats.stderr
    assert parse_record(export.stdout).game.over
    assert (games_path().read_bytes(), backups_of(games_path())) == ((FINISHED / "games-1.db").read_bytes(), [])
