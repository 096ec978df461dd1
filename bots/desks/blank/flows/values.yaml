# The values that your flows ask for. Each flow is a file of its own beside this one, with a list of `steps`.
#
# values:
#   booking_id:
#     type: code
#     pattern: 'B\d{5}'
#     ask: What's your booking number?
