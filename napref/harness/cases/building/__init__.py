"""A legal deal round a small question, and the actions that play up to it.

layout.py    tricks from a pack, and the hands that can play them
opening.py   the auction and the exchange before the first lead
tricks.py    a hand round a trick, or round a choice of card
auctions.py  a hand round an auction
endings.py   a hand round a settlement
"""
