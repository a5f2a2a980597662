# The Erdős paradigm: in the connectivity game on K_n, perfect players and random players both have a threshold bias
# asymptotic to n/ln n. The clever players here are not perfect, so each threshold is only that of the two
# strategies that played.
seed: 1
game: connectivity
measure: threshold
first: breaker

experiments:
  # Games between two random players need not be played: one hitting time decides a trial for every bias.
  - name: random play
    n: [100, 300, 1000, 3000, 1e4, 3e4, 1e5, 1e6, 1e9]
    trials: 20000

  # These games are played edge by edge. `trials` is the most games at one value of b.
  - name: clever play
    n: [100, 300, 1000, 3000]
    maker: paired-danger
    breaker: [clique-box, levelling]
    trials: 50

  # `tiles` plays much as `levelling` does, but claims whole blocks of edges at once, and so goes much further.
  - name: clever play
    n: [100, 300, 1000, 3000, 1e4, 3e4, 1e5]
    maker: paired-danger
    breaker: tiles
    trials: 16

  # How sharp the threshold of random play is.
  - name: random play near the threshold
    measure: win-rate
    n: [100, 1e4, 1e6]
    vars: {c: {from: 0.5, to: 1.5, count: 21}}
    b: c*n/ln(n)
    trials: 20000
