from playwright.sync_api import expect

# Ada walks past GO to Chance, draws a card, and is taken to jail.
SET_UP = """
import monopoly_widget as mw
position = {"players": [{"name": "Ada", "square": 38}, {"name": "Bo", "square": 10}]}
mw.play(mw.Game.from_position(position, dice=[(4, 5)], chance=["jail"]), speed="fast")
"""
# Records each change as it happens, so that the test never races an animation.
WATCH = """(board) => {
    const seen = (window.seen = { places: [], shown: [], moving: [] });
    const note = (list, item) => item && !list.includes(item) && list.push(item);
    new MutationObserver(() => {
        note(seen.places, board.querySelector('.mw-board-token[data-seat="0"]').dataset.place);
        note(seen.shown, board.querySelector(".mw-dice[data-rolling]") && "dice");
        note(seen.shown, board.querySelector(".mw-board-change")?.textContent);
        note(seen.shown, board.querySelector(".mw-board-card .mw-drawn-title")?.textContent);
        for (const motion of board.getAnimations({ subtree: true })) {
            note(seen.moving, motion.animationName ?? motion.transitionProperty);
        }
    }).observe(board, { subtree: true, childList: true, attributes: true });
}"""
MOTIONS = {"mw-tumble", "mw-hop", "translate", "mw-pay", "mw-draw"}


def watch_a_roll(notebook):
    output = notebook.output()
    output.locator(".mw-board").evaluate(WATCH)
    output.get_by_role("button", name="Roll").first.click()
    jail = output.locator('.mw-board-square[data-square="10"]')
    expect(jail).to_have_accessible_name("Jail, Ada is in jail, Bo is just visiting")
    return notebook.page.evaluate("window.seen")


def test_dice_roll_the_token_walks_money_flies_and_the_card_shows(lab):
    seen = watch_a_roll(lab.open(SET_UP))
    assert seen["places"] == ["38", "39", "0", "1", "2", "3", "4", "5", "6", "7", "40"]
    assert seen["shown"] == ["dice", "+$200", "Chance"]
    assert set(seen["moving"]) >= MOTIONS


def test_reduced_motion_tells_the_same_story_with_nothing_moving(lab):
    seen = watch_a_roll(lab.open(SET_UP, reduced_motion="reduce"))
    assert seen["shown"] == ["dice", "+$200", "Chance"]
    assert set(seen["moving"]) & MOTIONS == set()
