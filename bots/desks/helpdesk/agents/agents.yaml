# These run only when a model is set.

policy_reader:
  description: Find what the staff handbook and the IT pages say on an employee's question.

day_counter:
  strategy: hybrid
  description: Work out how many days of leave an employee's plan takes.
  tools: working_days

leave_planner:
  strategy: pipeline
  description: Help an employee plan leave.
  agents: [policy_reader, day_counter]
