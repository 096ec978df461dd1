cancel_booking: {flow: cancel_booking, description: Cancel a repair booking.}
move_pickup: {flow: move_pickup, description: Change the address where a bike is picked up.}
booking_status: {flow: booking_status, description: "Ask how a booking, a repair or a refund stands."}
prices: {handler: documents, description: What repairs cost.}
opening_hours: {handler: documents, description: When the workshop is open.}
