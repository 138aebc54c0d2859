# Run with: promtool test rules alerts_test.yml
rule_files: [alerts.yml]
tests:
  - interval: 1m
    input_series:
      - {series: 'resilience_circuit_state{job="shop",name="stuck"}', values: "0 2 2 1 2 2 1 2 2"}
      - {series: 'resilience_circuit_state{job="shop",name="healed"}', values: "0 2 2 1 0 0 0 0 0"}
      - {series: 'resilience_fallbacks_total{job="shop",name="rising"}', values: "0+12x100 1260+60x20"}
      - {series: 'resilience_fallbacks_total{job="shop",name="steady"}', values: "0+60x121"}
      - {series: 'resilience_retries_refused_total{job="shop",name="stuck",reason="budget_exhausted"}', values: "0+60x30"}
    promql_expr_test:
      - expr: count by (alertname, name) (ALERTS{alertstate="firing",alertname="CircuitOpenTooLong"})
        eval_time: 7m
        exp_samples: [{labels: '{alertname="CircuitOpenTooLong",name="stuck"}', value: 1}]
      - expr: count by (alertname, name) (ALERTS{alertstate="firing",alertname="RetryBudgetSpent"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="RetryBudgetSpent",name="stuck"}', value: 1}]
      - expr: count by (alertname, name) (ALERTS{alertstate="firing"})
        eval_time: 115m
        exp_samples: [{labels: '{alertname="FallbackRateRising",name="rising"}', value: 1}]
