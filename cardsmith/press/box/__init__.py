"""Everything printed that is not a card: boards, pieces, rules, the proof and the shop's order."""
