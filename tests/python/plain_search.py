# SPDX-License-Identifier: MIT
"""The tree search as the manual describes it, a leaf at a time, with no noise or shortcuts."""

import math

import numpy as np


class Node:
    def __init__(self, game, begun, layout):
        self.game, self.begun, self.layout = game, begun, layout
        self.priors, self.children, self.seen = {}, {}, []
        self.exact = None
        if not begun and (game.result() != "*" or game.claimable_draws()):
            self.exact = -1 if game.result() in ("1-0", "0-1") else 0

    def value(self):
        return np.mean(self.seen) if self.exact is None else self.exact

    def child(self, action):
        if action not in self.children:
            game, begun = self.game.copy(), [*self.begun, action]
            if len(begun) == self.layout.actions_per_move(game):
                game.apply(self.layout.decode(game, begun))
                begun = []
            self.children[action] = Node(game, begun, self.layout)
        return self.children[action]

    def visits(self, action):
        return len(self.children[action].seen) if action in self.children else 0

    def sign(self, action):
        return 1 if self.child(action).game.turn == self.game.turn else -1

    def q(self, action):
        return self.sign(action) * self.child(action).value()

    def proved(self, action):
        is_known = action in self.children and self.children[action].exact is not None
        return self.q(action) if is_known else None

    def settle(self):
        proved = [self.proved(action) for action in self.priors]
        if 1 in proved or None not in proved:
            self.exact = max(value for value in proved if value is not None)

    def puct(self, action):
        tried = sum(self.priors[each] for each in self.children)
        q = self.q(action) if self.visits(action) else self.value() - 0.25 * tried
        exploration = 1.25 * math.sqrt(len(self.seen)) * self.priors[action]
        return q + exploration / (1 + self.visits(action))

    def visit(self, network, action=None):
        if self.exact is not None:
            value = self.exact
        elif not self.priors:
            planes = self.layout.planes([self.game], [self.begun])
            masks = self.layout.masks([self.game], [self.begun])
            (logits,), (value,) = network(planes, masks)
            legal = np.flatnonzero(masks).tolist()
            weights = np.exp(logits[legal].astype(float))
            self.priors = dict(zip(legal, weights / weights.sum()))
        else:
            if action is None:
                action = max((a for a in self.priors if self.proved(a) != -1), key=self.puct)
            value = self.sign(action) * self.child(action).visit(network)
            self.settle()
        self.seen.append(float(value))
        return value


def improve(root, arms, first_value):
    """Return the completed values and the improved logits of the actions that may be best."""
    if root.exact is None:
        arms = [action for action in arms if root.proved(action) != -1]
    else:
        arms = [action for action in arms if root.proved(action) == root.exact]
    visited = [action for action in arms if root.visits(action)]
    visits = [root.visits(action) for action in arms]
    weights = [root.priors[action] for action in visited]
    mean = np.average([root.q(action) for action in visited], weights=weights) if visited else 0
    mixed = (first_value + sum(visits) * mean) / (1 + sum(visits))
    values = {a: root.q(a) if a in visited or root.proved(a) is not None else mixed for a in arms}
    spread = max(max(values.values()) - min(values.values()), 0.1)
    scale = (50 + max(visits)) * 0.1 / spread
    return values, {a: math.log(root.priors[a]) + scale * values[a] for a in arms}


def search(root, network, simulations):
    """Return the action, the policy as a dict, and the value. The root may have visits already."""
    if not root.seen:
        root.visit(network)
    simulations = min(simulations, 2 * simulations + 1 - len(root.seen))
    first_value, arms = root.value(), list(root.priors)
    for action in arms:
        root.child(action)
    root.settle()
    left, width, phases = simulations, len(arms), None
    while True:
        values, logits = improve(root, arms, first_value)
        arms = list(logits)
        width = min(width, len(arms))
        arms[:width] = sorted(arms[:width], key=logits.get, reverse=True)
        if left == 0 or root.exact is not None:
            break
        if phases is None:
            width = min(width, simulations, max(16, simulations // 8))
            phases = max(1, math.ceil(math.log2(width)))
        else:
            width = min(width, max(2, width // 2))
        for action in arms[:width] * max(1, simulations // (phases * width)):
            if left > 0 and root.exact is None and root.proved(action) != -1:
                root.visit(network, action)
                left -= 1
    weights = {action: math.exp(logits[action] - max(logits.values())) for action in arms}
    policy = {action: weight / sum(weights.values()) for action, weight in weights.items()}
    return arms[0], policy, sum(policy[action] * values[action] for action in arms)
