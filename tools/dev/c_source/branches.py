# SPDX-License-Identifier: MIT
"""Constant folding, for `true` and `false` alone, and removal of the code that it makes dead.

A compiler does the same, but the dead code would still take room in the source, and so would every
function that it calls.
"""

from __future__ import annotations

from collections.abc import Container, Mapping

from .tokens import (
    END_OF_DIRECTIVE,
    OPENING,
    Tokens,
    after_brackets,
    interleave,
    is_directive,
    outermost,
    split,
)

TRUE, FALSE = ["true"], ["false"]


def substitute(tokens: Tokens, values: Mapping[str, str]) -> Tokens:
    """Put a value in the place of each of these names, and of the arguments if it is a call."""
    result, index = [], 0
    while index < len(tokens):
        token = tokens[index]
        result.append(values.get(token, token))
        is_call = token in values and tokens[index + 1] == "("
        index = after_brackets(tokens, index + 1) if is_call else index + 1
    return result


def _may_have_effects(tokens: Tokens) -> bool:
    has_call = any(name.isidentifier() and after == "(" for name, after in zip(tokens, tokens[1:]))
    return has_call or any(token in ("=", "+=", "-=", "|=", "++", "--") for token in tokens)


def _fold_logic(tokens: Tokens, operator: str) -> Tokens:
    deciding, neutral = (TRUE, FALSE) if operator == "||" else (FALSE, TRUE)
    operands = [fold_expression(operand) for operand in split(tokens, operator)]
    if deciding in operands:
        operands = operands[: operands.index(deciding) + 1]
        if not any(map(_may_have_effects, operands)):
            return deciding
    if all(operand == neutral for operand in operands):
        return neutral
    return interleave(operands, operator)


def _fold_choice(tokens: Tokens, question: int) -> Tokens:
    unanswered = 0
    for colon in outermost(tokens, question):
        unanswered += (tokens[colon] == "?") - (tokens[colon] == ":")
        if unanswered == 0:
            break
    condition = fold_expression(tokens[:question])
    yes, no = fold_expression(tokens[question + 1 : colon]), fold_expression(tokens[colon + 1 :])
    if condition in (TRUE, FALSE):
        return yes if condition == TRUE else no
    return [*condition, "?", *yes, ":", *no]


def _fold_operand(tokens: Tokens) -> Tokens:
    result: Tokens = []
    for index in outermost(tokens):
        result.append(tokens[index])
        if tokens[index] in OPENING:
            end = after_brackets(tokens, index) - 1
            result += [*fold_expression(tokens[index + 1 : end]), tokens[end]]
    if result[:1] == ["("] and result[1:-1] in (TRUE, FALSE):
        return result[1:-1]
    if result[:1] == ["!"] and result[1:] in (TRUE, FALSE):
        return FALSE if result[1:] == TRUE else TRUE
    return result


def fold_expression(tokens: Tokens) -> Tokens:
    """Fold an expression, or a declaration with its values. Operators go from the loosest."""
    places = {tokens[index]: index for index in reversed(list(outermost(tokens)))}
    for separator in (";", ","):
        if separator in places:
            return interleave([fold_expression(p) for p in split(tokens, separator)], separator)
    for lead in ("return", "=", "+=", "-=", "|=", "&=", "^="):
        if places.get(lead, len(tokens)) < places.get("?", len(tokens)):
            return tokens[: places[lead] + 1] + fold_expression(tokens[places[lead] + 1 :])
    if "?" in places:
        return _fold_choice(tokens, places["?"])
    for operator in ("||", "&&"):
        if operator in places:
            return _fold_logic(tokens, operator)
    return _fold_operand(tokens)


class _Statements:
    """Folds the statements of a function, one after another."""

    def __init__(self, tokens: Tokens, start: int, dropped_calls: Container[str]) -> None:
        self.tokens, self.index, self.dropped_calls = tokens, start, dropped_calls
        self.has_returned = False  # whether the last statement ends with a return

    def take(self, end: int) -> Tokens:
        start, self.index = self.index, end
        return self.tokens[start:end]

    def take_through(self, last: str) -> Tokens:
        places = outermost(self.tokens, self.index)
        return self.take(next(index for index in places if self.tokens[index] == last) + 1)

    def take_head(self) -> Tokens:
        """Take a keyword and its brackets."""
        head = self.take(after_brackets(self.tokens, self.index + 1))
        return [*head[:2], *fold_expression(head[2:-1]), ")"]

    def block(self) -> Tokens:
        result, dead = self.take(self.index + 1), False
        while (first := self.tokens[self.index]) != "}":
            dead = dead and first not in ("case", "default") and not is_directive(first)
            statement = self.statement()
            if not dead:
                result += statement
                dead = self.has_returned
        self.has_returned = dead
        return result + self.take(self.index + 1)

    def branch(self) -> Tokens:
        head = self.take_head()
        yes, yes_returns = self.statement(), self.has_returned
        no, no_returns = [], False
        if self.tokens[self.index] == "else":
            self.index += 1
            no, no_returns = self.statement(), self.has_returned
        if head[2:-1] in (TRUE, FALSE):
            chosen, self.has_returned = (yes, yes_returns) if "true" in head else (no, no_returns)
            return chosen
        self.has_returned = False
        if no and "if" in yes and yes[0] != "{":  # the `else` must not go to that `if`
            yes = ["{", *yes, "}"]
        return [*head, *(yes or [";"]), *(["else", *no] if no else [])]

    def statement(self) -> Tokens:
        first = self.tokens[self.index]
        if first == "{":
            return self.block()
        if first == "if":
            return self.branch()
        if first in ("for", "while", "switch"):
            result = self.take_head() + (self.statement() or [";"])
        elif first == "do":
            result = self.take(self.index + 1) + self.statement() + self.take_through(";")
        elif first == "AMZI_UNROLL":
            result = self.take(self.index + 1) + self.statement()
        elif first in ("case", "default"):
            return self.take_through(":") + (self.statement() or [";"])
        elif is_directive(first):
            result = self.take_through(END_OF_DIRECTIVE)
        else:
            result = fold_expression(self.take_through(";"))
        self.has_returned = first == "return"
        return [] if first in self.dropped_calls else result


def fold(tokens: Tokens, values: Mapping[str, str], dropped_calls: Container[str]) -> Tokens:
    """Fold a function or variable, once some names have values and some calls do nothing."""
    if tokens[-1] == ";":
        return fold_expression(substitute(tokens, values))
    start = tokens.index("{")
    body = _Statements(substitute(tokens[start:], values), 0, dropped_calls).block()
    return tokens[:start] + body
