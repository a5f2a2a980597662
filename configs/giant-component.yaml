# A trajectory: how does Maker's largest component grow, round by round, when Breaker claims n/4 edges a turn?
seed: 1
measure: trajectory
n: 200
b: n/4
score: largest-component  # what `greedy` plays for, or against
track: [largest-component, components, breaker.max-degree]
maker: [random, greedy]
breaker: [random, greedy]
trials: 100
