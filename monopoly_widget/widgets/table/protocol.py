"""What the game board's front end is sent. `js/game/protocol.ts` is generated from this and `messages`."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

Action = dict[str, Any]
Party = int | Literal["bank", "pot"]
Deck = Literal["chance", "chest"]
Speed = Literal["slow", "normal", "fast", "instant"]

# Types that another part of the front end defines, as "module:Name".
BoardData = Annotated[Any, "../board:BoardData"]
RulesForm = Annotated[Any, "../rules:RulesForm"]
RulesSchema = Annotated[Any, "../rules:RulesSchema"]


class Choice(TypedDict):
    """A button: what it says, the action that it sends, and why the engine would refuse it."""

    label: str
    action: Action
    why_not: str | None


class Row(TypedDict):
    label: str
    value: str


class SquareFacts(TypedDict):
    """The printed part of a square's card."""

    about: str
    rents: list[Row]
    costs: list[Row]


class RuleGroup(TypedDict):
    heading: str
    lines: list[str]


class Edition(TypedDict):
    """What stays the same for a whole game, so is sent once."""

    game: int
    board: BoardData
    facts: list[SquareFacts]
    rules: list[RuleGroup]
    has_claims: bool
    has_promises: bool
    trades_jail_cards: bool
    acts_out_of_turn: bool


class Seat(TypedDict):
    name: str
    token: int
    bot: str | None
    cash: int
    net_worth: int
    square: int
    in_jail: bool
    jail_cards: int
    bankrupt: bool
    away: bool
    promises: list[str]
    why_no_trade: str | None
    can_build: bool


class Deed(TypedDict):
    """An owned deed. `rent_row` is the line of its card that applies; a bot's deed has no `choices`."""

    owner: int
    level: int
    mortgaged: bool
    rent: str
    rent_row: int | None
    choices: list[Choice]
    group_choices: list[Choice]


class Auction(TypedDict):
    lot: str
    square: int | None
    high_bid: int
    leader: int | None
    bidders: list[int]
    minimum: int


class DeedChoice(TypedDict):
    square: int
    choice: Choice


class Debt(TypedDict):
    amount: int
    cash: int
    raisable: int
    raisers: list[DeedChoice]


class OfferSide(TypedDict):
    seat: int
    deeds: list[int]
    extras: list[str]


class Offer(TypedDict):
    sides: list[OfferSide]
    note: str


class CrapsStakes(TypedDict):
    rent: int
    on_loss: int
    win_chance: float


class CrapsResult(TypedDict):
    seat: int
    throws: list[tuple[int, int]]
    won: bool


class Prompt(TypedDict):
    """The decision at hand. Its first choice is the obvious one."""

    seat: int
    title: str
    choices: list[Choice]
    square: NotRequired[int]
    auction: NotRequired[Auction]
    debt: NotRequired[Debt]
    offer: NotRequired[Offer]
    craps: NotRequired[CrapsStakes]
    rides: NotRequired[list[Choice]]
    sites: NotRequired[list[DeedChoice]]


class Card(TypedDict):
    deck: Deck
    text: str


class LogEntry(TypedDict):
    """What one move did, in plain words. `reason` is a bot's."""

    move: int
    seat: int | None
    lines: list[str]
    reason: str


class Standing(TypedDict):
    seat: int
    worth: list[int]


class Ending(TypedDict):
    """The result: seats best first, each with its net worth at each of `rounds`."""

    title: str
    winner: int | None
    rounds: list[int]
    standings: list[Standing]


class DiceCue(TypedDict):
    cue: Literal["dice"]
    dice: tuple[int, int]


WalkCue = TypedDict(
    "WalkCue", {"cue": Literal["walk"], "seat": int, "from": int, "to": int, "backward": bool}
)


class JumpCue(TypedDict):
    cue: Literal["jump"]
    seat: int
    to: int
    in_jail: bool


class CardCue(TypedDict):
    cue: Literal["card"]
    deck: Deck
    text: str


MoneyCue = TypedDict("MoneyCue", {"cue": Literal["money"], "from": Party, "to": Party, "amount": int})


class FlashCue(TypedDict):
    cue: Literal["flash"]
    square: int


Cue = DiceCue | WalkCue | JumpCue | CardCue | MoneyCue | FlashCue
Waiting = Literal["person", "bot", "continue", "broken_bot", "nobody"]


class Table(TypedDict):
    """One moment of a game."""

    move: int
    round: int
    turn: int
    seats: list[Seat]
    deeds: dict[str, Deed]
    pot: int | None
    houses_left: int
    hotels_left: int
    dice: tuple[int, int] | None
    card: Card | None
    craps: CrapsResult | None
    waiting: Waiting
    settled: bool
    prompt: Prompt | None
    bot_error: str | None
    why_no_undo: str | None
    log: list[LogEntry]
    log_from: int
    ending: Ending | None


class SeatPlan(TypedDict):
    """A seat as the lobby sets it up. `bot` is a level, or None for a person."""

    name: str
    bot: str | None
    token: int


class Level(TypedDict):
    name: str
    about: str


class SavedGame(TypedDict):
    key: str
    title: str
    detail: str


class Lobby(TypedDict):
    seats: list[SeatPlan]
    levels: list[Level]
    default_level: str
    rules: RulesForm
    schema: RulesSchema
    names: Literal["us", "uk", "custom"]
    longest_name: int
    autosaves: list[SavedGame]


class View(TypedDict):
    """All that a freshly loaded page needs. It holds a lobby or a table; `past` is a move being looked at."""

    version: int
    lobby: Lobby | None
    table: Table | None
    past: Table | None
    cues: list[Cue]
    warning: str | None


class Reply(TypedDict, total=False):
    """The answer to the message with this `id`."""

    id: str | None
    error: str
    stale: bool
    confirm: bool
    why_not: str | None
    log: list[LogEntry]
    log_from: int
    text: str
    taken: bool
    files: list[str]
