"""Picks the few pairs that are worth comparing, in time that grows with the deck and no faster.

Two questions can be duplicates only if their answers share a word, or one states the other's
answer; inverses only if each holds a word of the other's answer; and in conflict only if they have
the same subject. So the questions are sorted into blocks by those words, and each meets only its
closest few in a block.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardsmith.audit.duplicates.language import KIND
from cardsmith.audit.duplicates.wording import Weights, Wording

Pair = tuple[int, int]

_ANSWER_KEYS = 3  # words of an answer that it is filed under
_CROSSING_KEYS = 2  # of which so many are looked for in other questions
_QUESTION_KEYS = 7  # and of a question, within a block
_SMALL_DECK = 1000  # which has time for three times as many of both
_LOOK_BACK = 12  # earlier questions met through one word
_CLOSEST = 4  # of which so many are compared
_SMALL_BLOCK = 4


class Index:
    def __init__(self, wordings: Sequence[Wording], weights: Weights) -> None:
        self._wordings = wordings
        self._weights = weights
        self._breadth = 3 if len(wordings) <= _SMALL_DECK else 1
        self._terms = [self._question_keys(wording) for wording in wordings]
        self._keys = [self._answer_keys(wording) for wording in wordings]

    def same_answer(self, thorough: bool) -> Iterator[Pair]:
        """Pairs with a word in common in their answers, and (unless `thorough`) questions."""
        blocks: dict[str, list[int]] = defaultdict(list)
        for number, keys in enumerate(self._keys):
            for start in dict.fromkeys(key[:5] if key.isalpha() else key for key in keys):
                blocks[start].append(number)
        for block in blocks.values():
            if thorough and len(block) <= _SMALL_BLOCK:
                yield from ((a, b) for at, b in enumerate(block) for a in block[:at])
            elif len(block) > 1:
                yield from self._closest(block)

    def crossed(self) -> Iterator[Pair]:
        """Pairs in which each question has a word of the other's answer."""
        keys_of = [keys[:_CROSSING_KEYS] for keys in self._keys]
        answered: dict[str, list[int]] = defaultdict(list)
        for number, keys in enumerate(keys_of):
            for key in keys:
                answered[key].append(number)
        mentioned: dict[str, list[int]] = defaultdict(list)
        for number, wording in enumerate(self._wordings):
            for term in () if wording.verdict else wording.roles:
                if term in answered:
                    mentioned[term].append(number)
        for key, mentions in mentioned.items():
            wanted = {term for a in answered[key] for term in self._wordings[a].roles if term > key}
            by_answer: dict[str, list[int]] = defaultdict(list)
            for b in mentions:
                for other in keys_of[b]:
                    if other in wanted and len(by_answer[other]) < _LOOK_BACK:
                        by_answer[other].append(b)
            for a in answered[key] if by_answer else ():
                met = [b for t in self._wordings[a].roles if t in by_answer for b in by_answer[t]]
                yield from ((min(a, b), max(a, b)) for b in met[: 2 * _LOOK_BACK] if a != b)

    def stated(self) -> Iterator[Pair]:
        """A true statement, and a question with a rare term and a word of its answer in that."""
        holders: dict[str, list[int]] = defaultdict(list)
        for number, wording in enumerate(self._wordings):
            for term in wording.roles if wording.verdict == "yes" else ():
                if len(holders[term]) < _LOOK_BACK * self._breadth:
                    holders[term].append(number)
        for b, terms in enumerate(self._terms) if holders else ():
            for a in {a for term in terms[:_CLOSEST] for a in holders.get(term, ())}:
                if not self._wordings[a].roles.keys().isdisjoint(self._keys[b]):
                    yield a, b

    def same_subject(self) -> Iterator[list[int]]:
        """Groups whose questions have the same terms, but for padding and the kind of thing."""
        blocks: dict[object, list[int]] = defaultdict(list)
        for number, wording in enumerate(self._wordings):
            subject = sorted({term for _, term, role in wording.words if role > KIND})
            blocks[" ".join(subject) or wording.text, wording.sums, wording.picture].append(number)
        return (block for block in blocks.values() if len(block) > 1)

    def same_picture(self) -> Iterator[Pair]:
        """Pairs that show one picture, and whose answers end in one word."""
        blocks: dict[object, list[int]] = defaultdict(list)
        for b, wording in enumerate(self._wordings):
            if wording.picture:
                block = blocks[wording.picture, self._keys[b][0]]
                yield from ((a, b) for a in block[-_CLOSEST:])
                block.append(b)

    def _question_keys(self, wording: Wording) -> tuple[str, ...]:
        """Its rarest terms. One that this question alone has cannot lead to another."""
        counts = self._weights.counts
        shared = [term for term in wording.roles if counts[term] > 1]
        return tuple(sorted(shared, key=counts.__getitem__)[: _QUESTION_KEYS * self._breadth])

    def _answer_keys(self, wording: Wording) -> tuple[str, ...]:
        """The last word of the answer, which may be a surname, and its rarest."""
        terms = [word.term for word in wording.answer if word.role] or wording.answer_terms
        rarest = sorted(terms, key=self._weights.counts.__getitem__)
        return tuple(dict.fromkeys([terms[-1], *rarest]))[: _ANSWER_KEYS * self._breadth]

    def _closest(self, block: Sequence[int]) -> Iterator[Pair]:
        holders: dict[str, list[int]] = defaultdict(list)
        counts = self._weights.counts
        for b in block:
            shared: dict[int, float] = {}
            for term in self._terms[b]:
                if earlier := holders[term]:
                    rarity = counts[term] ** -0.5
                    for a in earlier[-_LOOK_BACK:]:
                        shared[a] = shared.get(a, 0.0) + rarity
                earlier.append(b)
            for a in sorted(shared, key=shared.__getitem__, reverse=True)[:_CLOSEST]:
                yield a, b
