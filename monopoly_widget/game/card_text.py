"""What the cards say. Amounts and places come from the engine."""

from ..engine.board import CHANCE, SQUARES
from ..engine.cards import CHANCE_CARDS, CHEST_CARDS
from .names import Names

_NEXT_TRAIN = "Hurry on to the next railroad. If a rival owns it, the rent is doubled."
_SHARED = {
    "jail_free": "A friend at the courthouse owes you one. Keep this card to walk out of jail.",
    "jail": "The sirens are for you. Straight to jail, with no salary on the way.",
    "to_go": "Payday comes early. Skip ahead to {target}.",
}
_CHANCE = _SHARED | {
    "to_reading": "Your train is boarding. Travel on to {target}.",
    "to_st_charles": "An old friend has the kettle on. Travel on to {target}.",
    "to_illinois": "A parade sweeps you along. Travel on to {target}.",
    "to_boardwalk": "You are on the guest list. Travel on to {target}.",
    "nearest_railroad_1": f"The last train is whistling. {_NEXT_TRAIN}",
    "nearest_railroad_2": f"Only first class is left. {_NEXT_TRAIN}",
    "nearest_utility": "The meter needs reading. Go on to the next utility. "
    "If a rival owns it, throw afresh and pay {multiplier} times the dice.",
    "back_three": "You dropped your keys. Walk back three squares.",
    "dividend": "Your shares had a good quarter. Collect {amount}.",
    "loan": "A long-forgotten savings bond comes due. Collect {amount}.",
    "speeding": "A roadside camera admires your pace. Pay {amount}.",
    "chairman": "You won the vote, and promised everyone dinner. Pay each player {amount}.",
    "general_repairs": "A storm rattles every roof. Pay {amount} a house and {per_hotel} a hotel.",
}
_CHEST = _SHARED | {
    "bank_error": "The auditors find that the bank owes you. Collect {amount}.",
    "holiday_fund": "You stayed home this summer, and the jar is full. Collect {amount}.",
    "insurance": "An old policy pays out at last. Collect {amount}.",
    "inheritance": "A great-aunt remembered you fondly. Collect {amount}.",
    "stock": "Your attic sale draws a crowd. Collect {amount}.",
    "consultancy": "A neighbour pays for your good advice. Collect {amount}.",
    "tax_refund": "The tax office did its sums again. Collect {amount}.",
    "contest": "Your pumpkin is runner-up at the fair. Collect {amount}.",
    "birthday": "Candles and cake! Every player chips in {amount} for you.",
    "doctor": "That cough needed looking at. Pay {amount}.",
    "school": "A new term means new textbooks. Pay {amount}.",
    "hospital": "The skateboard was a mistake. Pay {amount}.",
    "street_repairs": "The council digs up your streets. Pay {amount} a house and {per_hotel} a hotel.",
}


def card_text(square: int, card_id: str, names: Names) -> str:
    """The words on a card, given the `square` and `detail` of its `drew` event."""
    texts, deck = (_CHANCE, CHANCE_CARDS) if SQUARES[square].kind == CHANCE else (_CHEST, CHEST_CARDS)
    card = next((card for card in deck if card.id == card_id), None)
    if card is None:
        return card_id
    return texts[card_id].format(
        target=names.squares[card.target],
        amount=names.money(card.amount),
        per_hotel=names.money(card.per_hotel),
        multiplier=card.multiplier,
    )
