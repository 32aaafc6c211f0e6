"""Questions by chance: thick with the cards and bids that matter, and each one possible in a real game.

The odds in this folder only steer. Any would give fair questions, and these catch the tests' faulty engines soonest.
"""
