# Your own HTTP API. Addresses and keys come from .env.
#
# booking:
#   description: One booking's date and state.
#   risk: read
#   arguments: {booking_id: text}
#   http:
#     url: "{{ env.API_URL }}/bookings/{{ booking_id }}"
#   result: {date: text, state: text}
