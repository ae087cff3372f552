"""From a click to the next painted frame in JupyterLab: the board, against a bare anywidget counter."""

import statistics
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent / "tests"
sys.path[:0] = [str(TESTS), str(TESTS / "browser")]

from harness import jupyter_lab  # noqa: E402

CLICKS = 20
ROUNDS = 5
COUNTER = '''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = Object.assign(document.createElement("button"), { textContent: "count" });
        button.dataset.main = "";
        button.onclick = () => model.send({});
        model.on("change:count", () => { button.textContent = button.dataset.version = model.get("count"); });
        el.append(button);
    } }"""
    count = traitlets.Int().tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter'''
# With no houses to buy and plenty of cash, the game goes on for ever.
BOARD = """
import monopoly_widget as mw

game = mw.Game([mw.bots.BuyAll()] * 4, mw.Rules(houses=0, starting_cash=5000), seed=3)
while game.state.turns < {turn}:
    game.step()
for seat in range(4):
    game.set_bot(seat, None)
mw.play(game, speed="instant")"""
TIME_CLICKS = """async (output, clicks) => {
    output.scrollIntoView();
    const times = [];
    for (let click = 0; click < clicks; click++) {
        // A random pause, so that clicks fall anywhere between two frames.
        await new Promise((resume) => setTimeout(resume, 120 + 17 * Math.random()));
        const began = performance.now();
        await new Promise((changed) => {
            const watcher = new MutationObserver(() => changed(watcher.disconnect()));
            watcher.observe(output, { subtree: true, attributeFilter: ["data-version"] });
            output.querySelector("[data-main]").click();
        });
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        times.push(performance.now() - began);
    }
    return times;
}"""


def main() -> None:
    cells = {
        "a bare counter": COUNTER,
        "the board at turn 10": BOARD.format(turn=10),
        "the board at turn 1,000": BOARD.format(turn=1000),
    }
    times: dict[str, list[float]] = {name: [] for name in cells}
    with jupyter_lab() as lab:
        notebook = lab.open(*cells.values())
        for _ in range(ROUNDS):
            for cell, name in enumerate(cells):
                notebook.output(cell).locator("[data-main]").wait_for()
                times[name] += notebook.output(cell).evaluate(TIME_CLICKS, CLICKS)
    medians = {name: statistics.median(each) for name, each in times.items()}
    print(f"| click to paint | median of {CLICKS * ROUNDS}, ms | against the counter |\n|---|--:|--:|")
    for name, median in medians.items():
        print(f"| {name} | {median:.1f} | {median / medians['a bare counter']:.2f}× |")


if __name__ == "__main__":
    main()
