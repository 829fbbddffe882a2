scenarios: 0.95
degraded: 0.85
routing: 0.9
