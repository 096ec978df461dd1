# What customers ask for. A question with no intent is answered from docs/, so this file may stay as it is.
#
# check_booking:
#   title: Check a booking
#   flow: check_booking
#   examples:
#     - Is my booking confirmed?
#     - 帮我查一下预约
