# The examples are model-written and model-labelled.
values:
  email:
    type: email
    cues: [email, e-mail, email address]
    starts: show_account
    ask: What's your e-mail address? Your full name and ZIP code will do too.

  name:
    type: name
    ask: What's your full name? Please add your ZIP code.

  zip:
    type: code
    pattern: '\d{5}'
    cues: [zip, zip code, zipcode, postcode, postal code]
    ask: What's the ZIP code on your account?

  new_address:
    type: address
    cues: [address, moved to]
    parts: [street, city, state, postcode]
    ask: What's the new address?
    ask_again: I need the street, city, state and ZIP code, as in 12 Mill Lane, Apt 3, Salem, OR 97301.
    states:
      {AL: Alabama, AK: Alaska, AZ: Arizona, AR: Arkansas, CA: California, CO: Colorado,
       CT: Connecticut, DE: Delaware, DC: District of Columbia, FL: Florida, GA: Georgia, HI: Hawaii,
       ID: Idaho, IL: Illinois, IN: Indiana, IA: Iowa, KS: Kansas, KY: Kentucky,
       LA: Louisiana, ME: Maine, MD: Maryland, MA: Massachusetts, MI: Michigan, MN: Minnesota,
       MS: Mississippi, MO: Missouri, MT: Montana, NE: Nebraska, NV: Nevada, NH: New Hampshire,
       NJ: New Jersey, NM: New Mexico, NY: New York, NC: North Carolina, ND: North Dakota, OH: Ohio,
       OK: Oklahoma, OR: Oregon, PA: Pennsylvania, RI: Rhode Island, SC: South Carolina, SD: South Dakota,
       TN: Tennessee, TX: Texas, UT: Utah, VT: Vermont, VA: Virginia, WA: Washington,
       WV: West Virginia, WI: Wisconsin, WY: Wyoming}

  cancel_reason:
    type: choice
    ask: Is that because you no longer need it, or because it was ordered by mistake?
    options:
      ordered by mistake:
        label: Ordered by mistake
        words: [mistake, mistakenly, by accident, accidentally]
      no longer needed:
        label: No longer needed
        words: [no longer need, no longer want, changed my mind, "/(?:do not|don'?t) (?:need|want)/"]
