# The examples are model-written and model-labelled.

cancel_orders:
  title: Cancel an order
  description: They want one or more whole orders cancelled, or an item taken off an order that has not arrived.
  flow: cancel_orders
  examples:
    - I want to cancel my order
    - cancel all my pending orders
    - please cancel the order with the lamp in it
    - "can you cancel order #F2041877"
    - I need to call off an order I placed
    - stop my order before it ships
    - I ordered something by mistake and want to cancel
    - cancel everything that hasn't shipped yet
    - I no longer need the tent, cancel it
    - I'd like to cancel the boots I just bought
    - can I cancel just one item from my order
    - take the mug off my order
    - remove an item from my pending order
    - money is tight, so I have to cancel my orders
    - scrap that order please
    - I don't want my order any more, it hasn't been sent
    - cancel it
    - then cancel the whole order
    - I also need another order cancelled
    - help me cancel a purchase
    - I placed the same order twice, cancel one
    - if that's not possible just cancel the order
    - hi, I'd like to cancel two orders
    - cancel the blender order and refund me

return_items:
  title: Return items
  description: They want to send back delivered items for a refund.
  flow: return_items
  examples:
    - I want to return something
    - I'd like to return the lamp and the kettle
    - return everything from my last order
    - I need to send back a jacket I received
    - can I get a refund for the headphones that came yesterday
    - I want my money back for the chair
    - return all of it except the blanket
    - I got two speakers and want to return the dearer one
    - the tent arrived torn and I want a refund
    - "please start a return for order #F2041877"
    - return the boots and refund my gift card
    - I'd like to return a few items from different orders
    - it arrived and I don't like it, take it back
    - send these back and refund the original payment
    - I also want to return the backpack
    - refund the mixer to my PayPal
    - I need to return some things I bought
    - the quality is awful, I'm returning both
    - just return it then
    - help me with a return
    - I received my order but don't need it now
    - how about returning the watch instead
    - hello, I have an item to return
    - I want a refund on the camera I received

swap_items:
  title: Exchange or change items
  description: "They want items of an order, delivered or pending, in another version: size, color, model, cheaper or better."
  flow: swap_items
  examples:
    - I want to exchange an item
    - can I swap the jacket for a larger size
    - exchange the lamp for a black one
    - I'd like a different color of the backpack I ordered
    - change the boots in my pending order to size 10
    - modify the items in my order
    - I need to exchange the kettle and the blanket for other versions
    - switch my laptop to the model with more memory
    - I ordered the wrong size
    - upgrade my speaker to the waterproof one
    - change everything in my order to the cheapest version
    - replace the chair with the same one in gray
    - the shirt I received is too small, I need a bigger one
    - I want to modify my pending order to a different model
    - "exchange the camera from order #F2041877 for one with a better zoom"
    - it came broken, send me a new one of the same
    - can I change the mat to a thicker one before it ships
    - make the bottle the steel one instead
    - I'd like to trade it for a cheaper option
    - I also want to change the watch to a leather strap
    - help me with an exchange
    - I received a tablet and want the one with more storage
    - update the item in my order to blue
    - downgrade my items so the order costs less
    - hi, I need to exchange a couple of things I got
    - modify the headphones I ordered to wireless
    - I'd like to change an item in an order

change_address:
  title: Change an address
  description: They want the shipping address of pending orders, or their default address, changed or corrected.
  flow: change_address
  examples:
    - I need to change my shipping address
    - update the address on my order
    - I've moved, please change my default address
    - send my order to a different address
    - I typed the wrong address
    - change the address on all my pending orders and my account
    - ship it to my office instead
    - my order is going to my old house
    - use the address from my other order
    - correct the suite number in my address
    - update my profile address
    - can the lamp order go to my new place
    - "change the delivery address of order #F2041877"
    - make my default address the same as on my last order
    - redirect my package
    - please deliver it to my mother's address
    - change my address back to what it was
    - I also need my address updated
    - modify the shipping address
    - fix my address please
    - send it to my default address
    - I recently moved to Boston and my orders should go there
    - change my address to
    - hi, the address on one of my orders is wrong

change_payment:
  title: Change the payment method
  description: They want a pending order paid with another of their payment methods.
  flow: change_payment
  examples:
    - I want to change the payment method on my order
    - pay for my order with my other card
    - can I use my gift card for that order instead
    - switch the payment to PayPal
    - I used the wrong credit card
    - charge my pending order to my Visa
    - "move order #F2041877 to a different card"
    - split the payment between two cards
    - modify the payment for my order
    - apply my gift card balance to my latest order
    - put it on my Mastercard rather than PayPal
    - change how I paid
    - update the card on my pending order
    - I'd rather pay another way

show_orders:
  title: See my orders
  description: "They ask about their own orders: status, tracking number, contents, prices, totals or address."
  flow: show_orders
  examples:
    - where is my order
    - what's the tracking number
    - show me my orders
    - has my order shipped yet
    - what did I order
    - I don't remember my order number
    - "what's the status of order #F2041877"
    - how much did I pay for the lamp
    - which address is my order going to
    - what is in my last order
    - list my recent purchases
    - my package hasn't arrived
    - what's the total of my order
    - which size did I order
    - how much storage does the laptop I bought have
    - is my order still pending
    - can you look up my orders
    - I need the tracking number of my cancelled order
    - which card did I pay with
    - check my order for me
    - when will it arrive
    - what color is the jacket in my order

show_account:
  title: See my account
  description: They ask for their default address, their payment methods or a gift card's balance.
  flow: show_account
  examples:
    - what's my gift card balance
    - how much is left on my gift card
    - which address do you have for me
    - what payment methods are on my account
    - show my account details
    - what is my default address
    - which cards do I have saved
    - check my balance
    - can you check the address on my profile
    - do I have a gift card

show_product:
  title: Ask about a product
  description: They ask which versions of a product are in stock, how many, or what they cost.
  flow: show_product
  examples:
    - what colors does the backpack come in
    - how many kinds of jacket do you have
    - what's the cheapest lamp you sell
    - is the tent in stock
    - which versions of the kettle are available
    - how much is the speaker
    - do you have the boots in size 11
    - list the options for the chair
    - what do you sell
    - show me the available laptops
    - how many options are there for the blanket right now
    - are there any headphones under $100
    - what's the most expensive camera in the store
    - tell me about your water bottles
    - what sizes are available

policy:
  title: Ask about the rules
  description: They ask how cancelling, returns, exchanges, refunds or payment work in general.
  examples:
    - what's your return policy
    - how long does a refund take
    - how do exchanges work
    - when is it too late to cancel
    - which ways of paying do you accept
    - can a refund go to a different card
    - how many times can an order be changed
    - can a cancelled order be restored
    - undo my cancellation
    - can you place a new order for me
    - I lost the thing you delivered, can you send another
    - can I add something to an order
    - when will I get my money

ask_for_person:
  title: Talk to a person
  description: They want to talk to a human now.
  handler: staff
  examples:
    - I want to talk to a human
    - transfer me to an agent
    - get me a real person
    - let me speak to your manager
    - can someone from your team help
    - connect me with customer service
    - I'd like a representative
    - escalate this please

chitchat:
  handler: small_talk
  reply: chitchat
  examples:
    - how are you today
    - tell me a joke
    - lovely weather we're having
    - do you like poetry
    - I'm feeling a bit lonely
    - what's your favorite film
    - are you having a good day
