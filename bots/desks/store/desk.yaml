# Fernhill Home & Outdoor, an invented store whose orders have several items.
name: Fernhill Home & Outdoor
languages: [en]
timezone: America/New_York
web_chat: true

synonyms:
  gift card: [giftcard, gc, gift cards, store credit]
  default: [profile, on file, user address, account address, main address]

# Refunds above this total need staff's approval as well as the customer's yes.
autonomy:
  approval_above: 10000

staff:
  hours: Mon-Sat 09:00-19:00

# Either proof opens all of a customer's orders. Both are weak: read docs/identity.md before you rely on them.
identity:
  record: order_id
  owner: order_owner
  customer_proofs:
    - verify: customer_by_email
    - verify: customer_by_name

# The stand-in back end starts with the desk. Set STORE_URL in .env to use yours.
services:
  STORE_URL: backend/store.py
