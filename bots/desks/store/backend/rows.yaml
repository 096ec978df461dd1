# The store's invented starting data. To start again, stop the desk and delete data/store.db.
products:
  Desk Lamp:
    - {id: "1101", price: 39, options: {color: white, power: USB}}
    - {id: "1102", price: 44.5, options: {color: black, power: USB}}
    - {id: "1103", price: 52, options: {color: black, power: battery}}
    - {id: "1104", price: 49, options: {color: brass, power: battery}, available: false}
  Electric Kettle:
    - {id: "1201", price: 34, options: {capacity: 1 liter, material: steel}}
    - {id: "1202", price: 46, options: {capacity: 2 liters, material: steel}}
    - {id: "1203", price: 58, options: {capacity: 2 liters, material: glass}}
  Rain Jacket:
    - {id: "1301", price: 89, options: {color: blue, size: M}}
    - {id: "1302", price: 89, options: {color: blue, size: L}}
    - {id: "1303", price: 94, options: {color: blue, size: XL}}
    - {id: "1304", price: 85, options: {color: red, size: M}}
    - {id: "1305", price: 90, options: {color: red, size: XL}}
  Wool Blanket:
    - {id: "1401", price: 72, options: {color: gray, size: twin}}
    - {id: "1402", price: 110, options: {color: gray, size: queen}}
    - {id: "1403", price: 115, options: {color: green, size: queen}}
  Tent:
    - {id: "1501", price: 180, options: {sleeps: two, season: summer}}
    - {id: "1502", price: 260, options: {sleeps: four, season: summer}}
    - {id: "1503", price: 340, options: {sleeps: two, season: winter}}

customers:
  nora_quist:
    name: Nora Quist
    email: nora@example.com
    address: {address1: 18 Alder Street, address2: Apt 4, city: Portland, state: OR, zip: "97205", country: USA}
    methods:
      - {id: credit_card_1, source: credit_card, brand: visa, last_four: "4417"}
      - {id: gift_card_1, source: gift_card, balance: 60}
      - {id: paypal_1, source: paypal}
    orders:
      - {id: "#F1000101", status: delivered, items: ["1101", "1201", "1301"], paid_with: credit_card_1, tracking: "770100200301"}
      - {id: "#F1000102", status: delivered, items: ["1401", "1402"], paid_with: paypal_1, tracking: "770100200302"}
      - {id: "#F1000103", status: pending, items: ["1501"], paid_with: credit_card_1}
      - id: "#F1000104"
        status: pending
        items: ["1203"]
        paid_with: paypal_1
        address: {address1: 902 Harbor Road, address2: "", city: Tacoma, state: WA, zip: "98402", country: USA}
  omar_bell:
    name: Omar Bell
    email: omar@example.com
    address: {address1: 5 Cotton Lane, address2: "", city: Austin, state: TX, zip: "78701", country: USA}
    methods:
      - {id: paypal_2, source: paypal}
    orders:
      - {id: "#F1000201", status: processed, items: ["1503", "1103"], paid_with: paypal_2, tracking: "770100200401"}
      - {id: "#F1000202", status: pending, items: ["1304", "1304"], paid_with: paypal_2}
