"""A correct engine that throws on every position that its rules exclude.

What is excluded is worked out here from the options alone, and not with the product's own test.
"""

from napref.engine.japanese.specials import POWERS
from napref.errors import CannotArise
from napref.protocol import games
from napref.rules.rulebook import default_reading


class Excluded(Exception):
    pass


def insist(condition, what):
    if not condition:
        raise Excluded(what)


def cards_of(ask):
    piles = [ask.get(name, []) for name in ("cards", "hand", "trick", "deck", "kitty", "stock", "discards")]
    return [card for pile in (*piles, *ask.get("hands", []), *ask.get("won", [])) for card in pile if card]


def names_a_suit(game, rules, number, trump):
    if game == "nap":
        return number == 1 or trump is None
    if rules.joker_suit != "named" or (number == rules.hand_size and not rules.last_joker_names_suit):
        return False
    powers = {1: rules.first_trick, rules.hand_size: rules.last_trick}.get(number)
    return rules.powerless_joker_suit == "usual" or powers is None or POWERS[powers].specials


def check_trick(game, rules, ask, size):
    number, played = ask["trick_number"], ask.get("trick", ask.get("cards"))
    insist(number <= size, "no such trick")
    insist("hand" not in ask or len(ask["hand"]) == size - number + 1, "a hand of another length")
    if game == "japanese":
        insist(ask["trump"] or rules.no_trumps, "no trumps")
    elif played and ask["trump"] is None:
        insist(rules.misere and not rules.misere_trumps, "no trumps")
    elif played and number == 1:
        insist(played[0][-1] == ask["trump"] or played[0] == "JK", "the first lead is no trump")
    if played and played[0].startswith("JK"):
        insist(number > 1 or rules.joker_first_lead, "the Joker led to the first trick")
        insist(("named_suit" in ask) == names_a_suit(game, rules, number, ask["trump"]), "the Joker's suit")


def check_count(rules, ask, table):
    players, cards = ask["players"], cards_of(ask)
    insist(len(ask["discards"]) == table["kitty_size"], "another kitty")
    insist(rules.early_stop or sorted(cards) == sorted(table["deck"]), "a card is missing")
    insist(all(len(pile) % players == 0 for pile in ask["won"]), "not whole tricks")
    insist(ask["won"][ask["first_trick_winner"]], "the first trick's winner has none")
    is_forced = rules.all_pass == "first-plays" and ask["bid"] == rules.all_pass_bid
    insist(is_forced or rules.min_bid <= int(ask["bid"].rstrip("CDHSNT")) <= rules.max_bid, "no such bid")


def check_hand(game, rules, ask, table):
    insist(len(ask["hands"][0]) == table["hand_size"], "another hand size")
    insist(len(ask.get("kitty", [])) == table["kitty_size"], "another kitty")
    if game == "japanese":
        insist(rules.joker_suit == "named" or not any("named_suit" in move for move in ask["actions"]), "a suit named")


def check(book, ask, rules):
    insist(ask["players"] in book.players, "no such table")
    table = games.answer(book.game, {"op": "table", "players": ask["players"]}, rules)
    insist(set(cards_of(ask)) <= set(table["deck"]), "a card that is not in the pack")
    if "trick_number" in ask:
        check_trick(book.game, rules, ask, table["hand_size"])
    if "won" in ask:
        check_count(rules, ask, table)
    if "hands" in ask:
        check_hand(book.game, rules, ask, table)
    if any(result.get("redeal") for result in ask.get("results", ())):
        insist(rules.all_pass in ("redeal", "two-rounds"), "no hand is thrown in")
    if "deck" in ask:
        insist(len(ask["deck"]) == len(table["deck"]), "a card is missing")
    if ask.get("pool") or any(result.get("pool") for result in ask.get("results", ())):
        insist(rules.pool or rules.purchase or (rules.peep and rules.peep_kind == "paid"), "no pool")
    if book.game == "nap" and "bid" in ask:
        bid = ask["bid"]
        is_forced = bid == "1" and rules.all_pass == "dealer-plays-one"
        insist(is_forced or (int(bid) >= rules.min_bid if bid.isdigit() else getattr(rules, bid, True)), "no such bid")


class Strict:
    """It plays the book's default reading, and keeps what it threw on."""

    def __init__(self, book):
        self.book, self.thrown = book, []

    def __call__(self, ask):
        rules = default_reading(self.book, ask["players"])
        try:
            check(self.book, ask, rules)
            return games.answer(self.book.game, ask, rules)
        except (Excluded, CannotArise) as reason:
            self.thrown.append((str(reason), ask))
            return {"error": str(reason)}
