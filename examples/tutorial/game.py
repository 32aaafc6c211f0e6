"""A game of Nap for docs/tutorial.md. It knows nothing of napref, and it has one bug."""

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
BIDS = ["2", "3", "4", "nap"]


class Refused(Exception):
    pass


class Game:
    def __init__(self, hands, dealer):
        self.hands = [list(hand) for hand in hands]
        self.turn = (dealer + 1) % len(hands)
        self.calls_left = len(hands)
        self.bidder = self.bid = self.trump = None
        self.trick, self.winners = [], []

    def call(self, seat, call):
        if not self.calls_left or seat != self.turn:
            raise Refused("not your call")
        if call != "pass":
            if call not in BIDS or (self.bid and BIDS.index(call) <= BIDS.index(self.bid)):
                raise Refused("bid higher, or pass")
            self.bidder, self.bid = seat, call
        self.calls_left -= 1
        self.turn = (seat + 1) % len(self.hands) if self.calls_left else self.bidder

    def play(self, seat, card):
        if self.calls_left or seat != self.turn or card not in self.hands[seat]:
            raise Refused("not your card to play")
        led = self.trick[0][1][-1] if self.trick else card[-1]
        if card[-1] != led and any(held[-1] == led for held in self.hands[seat]):
            raise Refused("follow suit")
        self.trump = self.trump or led
        self.hands[seat].remove(card)
        self.trick.append((seat, card))
        self.turn = (seat + 1) % len(self.hands)
        if len(self.trick) == len(self.hands):
            self.winners.append(max(self.trick, key=lambda played: self._strength(played[1], led))[0])
            self.trick, self.turn = [], self.winners[-1] if len(self.winners) < 5 else None

    def _strength(self, card, led):
        return card[-1] == self.trump, card[-1] == led, RANKS.index(card[:-1])

    def scores(self):
        needed = 5 if self.bid == "nap" else int(self.bid)
        won = 10 if self.bid == "nap" else needed
        each = won if self.winners.count(self.bidder) >= needed else -needed
        return [each * (len(self.hands) - 1) if seat == self.bidder else -each for seat in range(len(self.hands))]
