# Example Prometheus rules for the metrics of package resilienceotel.
# The thresholds are starting points: fit them to each dependency's traffic.
groups:
  - name: resilience
    rules:
      # Half-open counts too, or every failed probe would restart the clock.
      - alert: CircuitOpenTooLong
        expr: max by (job, name) (resilience_circuit_state) > 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "The circuit to {{ $labels.name }} has not closed for 5 minutes."

      - alert: FallbackRateRising
        expr: |
          sum by (job, name) (rate(resilience_fallbacks_total[5m])) > 0.1
          unless
          sum by (job, name) (rate(resilience_fallbacks_total[5m]))
            <= 2 * sum by (job, name) (rate(resilience_fallbacks_total[1h] offset 30m))
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "Answers from {{ $labels.name }} are degraded more than twice as often as before."

      - alert: RetryBudgetSpent
        expr: sum by (job, name) (rate(resilience_retries_refused_total{reason="budget_exhausted"}[5m])) > 0.1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "Calls to {{ $labels.name }} fail more often than the retry budget covers."
