"""Bots in a student's style, written by a model. Each walks `view.deeds` every turn."""

import monopoly_widget as mw


class Collector(mw.bots.Builder):
    def propose(self, view):
        for deed in view.deeds:
            if view.offers_made == 0 and deed.owner in view.rivals and deed.completes_group():
                offer = {"to": deed.owner, "give": {"cash": 3 * deed.price + 10}, "take": {"deeds": [deed]}}
                if view.can(offer):
                    return offer
        return None


class GroupBuilder(mw.Bot):
    def manage(self, view):
        for deed in view.deeds:
            if deed.owner == view.me and all(other.owner == view.me for other in view.group(deed.group)):
                action = {"do": "build", "square": deed}
                if view.me.cash > deed.house_cost + 200 and view.can(action):
                    return action
        return None


class Counter(mw.Bot):
    def manage(self, view):
        for deed in view.me.deeds:
            owners = [other.owner for other in view.deeds if other.group == deed.group]
            action = {"do": "build", "square": deed}
            if owners.count(view.me) == len(owners) and view.me.cash > 400 and view.can(action):
                return action
        return None


class Wary(mw.bots.Trader):
    def manage(self, view):
        rents = [deed.rent for deed in view.deeds if deed.owner is not None and deed.owner != view.me]
        return super().manage(view) if view.me.cash > max(rents, default=0) else None


class HouseLover(mw.Bot):
    """Builds on any street it can, as long as it keeps $200."""

    def buy(self, view, deed):
        return view.me.cash - deed.price >= 100

    def manage(self, view):
        for deed in view.deeds:
            if deed.owner == view.me and view.me.cash - deed.house_cost >= 200:
                action = {"do": "build", "square": deed.square}
                if view.can(action):
                    return action
        return None


class ThreeHouses(mw.bots.Trader):
    """Builds where the rent goes up most per dollar, and stops at three houses."""

    def manage(self, view):
        best = None
        best_gain = 0
        for deed in view.deeds:
            if deed.group in view.me.groups and deed.level < 3:
                gain = (deed.rents[deed.level + 1] - deed.rent) / deed.house_cost
                if gain > best_gain and view.can({"do": "build", "square": deed}):
                    best = deed
                    best_gain = gain
        if best is None or view.me.cash < best.house_cost + 150:
            return None
        view.explain(f"{best.name} is the best place for a house.")
        return {"do": "build", "square": best}


class Worrier(mw.Bot):
    """Lifts mortgages and builds only with cash left over after the worst rent on the board."""

    def manage(self, view):
        rents = [deed.rent for deed in view.deeds if deed.owner in view.rivals]
        spare = view.me.cash - max(rents, default=0)
        for action in view.legal_actions("unmortgage"):
            if view.deed(action["square"]).lift_cost <= spare:
                return action
        for action in view.legal_actions("build"):
            if view.deed(action["square"]).house_cost <= spare:
                return action
        return None

    def leave_jail(self, view):
        return any(deed.owner is None for deed in view.deeds)


class RailroadFan(mw.bots.Builder):
    """Wants all four railroads, and offers more for each one that it already has."""

    def bid(self, view, deed):
        if deed.group == "railroad":
            return 300
        return deed.price / 2

    def propose(self, view):
        if view.offers_made > 0:
            return None
        owned = len([deed for deed in view.me.deeds if deed.group == "railroad"])
        price = 250 + 50 * owned
        for deed in view.deeds:
            if deed.group == "railroad" and deed.owner in view.rivals and view.me.cash > price + 100:
                offer = {"to": deed.owner, "give": {"cash": price}, "take": {"deeds": [deed]}}
                if view.can(offer):
                    return offer
        return None


class Swapper(mw.bots.Builder):
    """Swaps deeds with a rival when the swap gives both of them a whole group."""

    def propose(self, view):
        if view.offers_made > 0:
            return None
        for wanted in view.deeds:
            if wanted.owner in view.rivals and wanted.completes_group():
                for mine in view.deeds:
                    if mine.owner != view.me or mine.group == wanted.group:
                        continue
                    if mine.completes_group(wanted.owner):
                        offer = {"to": wanted.owner, "give": {"deeds": [mine]}, "take": {"deeds": [wanted]}}
                        if view.can(offer):
                            view.explain("We both get a group!")
                            return offer
        return None


class OrangeHunter(mw.Bot):
    """Chases the orange and red streets, raising its offer by $50 each time it asks."""

    def __init__(self):
        super().__init__()
        self.times_asked = {}

    def propose(self, view):
        for deed in view.deeds:
            if deed.group in ["orange", "red"] and deed.owner is not None and deed.owner != view.me:
                tries = self.times_asked.get(deed.name, 0)
                cash = deed.price + 50 * tries
                offer = {"to": deed.owner.seat, "give": {"cash": cash}, "take": {"deeds": [deed.square]}}
                if view.offers_made < 2 and tries < 10 and view.can(offer):
                    self.times_asked[deed.name] = tries + 1
                    return offer
        return None

    def accept(self, view, offer):
        return offer.get.cash > 2 * sum(deed.price for deed in offer.give.deeds) + offer.give.cash


STUDENTS = [
    Collector,
    Counter,
    GroupBuilder,
    Wary,
    HouseLover,
    ThreeHouses,
    Worrier,
    RailroadFan,
    Swapper,
    OrangeHunter,
]
