# Toucher-Isolator, a game for a score: how many vertices can Isolator keep from being touched?
# Toucher has the `maker` seat. The score is the number of vertices at which she owns no edge in the end.
seed: 1
measure: score
score: isolated-vertices

experiments:
  - name: perfect play
    board: [path, cycle]
    n: {from: 3, to: 14}
    maker: perfect
    breaker: perfect

  # Each cell stops once its mean is known to 2%.
  - name: longer cycles
    board: cycle
    n: [25, 50, 100, 200]
    maker: [random, greedy]
    breaker: [random, greedy]
    precision: 0.02
    trials: 100000
