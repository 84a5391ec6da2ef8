"""Keyboard driver of Boo Who? in the real program."""

from ghosthouse.games.boo_who.view import Step
from ghosthouse.storage.boo_who.evening import SavedEvening
from tests.e2e.driver import wait_for


def load_saved_evening(data_directory):
    return SavedEvening.parse((data_directory / "boo-who.json").read_text(encoding="utf-8"))


def start_first_round(app):
    app.wait_for_title("Ways to play")
    app.press_keys("Return")
    app.wait_for_title("Who is playing?")
    app.press_keys("6", "Return")
    skip_briefing(app)


def skip_briefing(app):
    app.wait_for_title("How to play")
    app.press_keys("End")


def skip_changeover(app):
    app.wait_for_title("Round ")
    app.press_keys("Return", "Return")


def complete_deal(app):
    """Advance a round with one hunter from the changeover to the running countdown, by arrows and Enter."""
    skip_changeover(app)
    app.wait_for_title("Hunter, shut your eyes!")
    app.press_keys("Down", "Return")
    app.wait_for_title("For ghosts only")
    app.press_keys("Return", "Return", "Return")
    app.wait_for_title("Hunter, you may look again.")
    app.press_keys("Return")
    app.wait_for_title("The hunt")


def enter_declaration(app, choice):
    app.press_keys("d")
    app.wait_for_title("Your answer")
    for index, card_count in zip(choice, (5, 8, 5), strict=True):
        # The rooms and the years can have two rows, and Right does not wrap.
        arrow_keys = ["Right"] * index if index < card_count / 2 else ["End", *["Left"] * (card_count - 1 - index)]
        app.press_keys(*arrow_keys, "Return")
    wait_for(lambda: load_saved_evening(app.data_directory).round.view.notes.choice == choice, "the choice")
    app.press_keys("Return")
    wait_for(lambda: load_saved_evening(app.data_directory).round.view.step is Step.SUSPENSE, "the suspense")


def reveal_verdict(app, expected_title):
    app.press_keys("Down", "Return")
    app.wait_for_title("The truth")
    app.press_keys("End")
    app.wait_for_title(expected_title)
