scenarios: 0.9
degraded: 0.85
routing: 0.9
