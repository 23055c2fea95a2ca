- name: Burger Night
  price: $23.00
  description: The Juniper Burger with a side and a cold drink.
  picture: art/1f354.webp
  tags: gluten, dairy, egg
  parts:
    - name: Side
      options:
        - Rosemary Fries
        - Roasted Sweet Potato
        - Charred Broccoli: $1.00
    - name: Drink
      options:
        - House Cola
        - Juniper Lemonade: $1.00

- name: Dinner for Two
  price: $58.00
  description: A small plate to share, two mains and a dessert with two spoons.
  picture: art/1f37d-fe0f.webp
  parts:
    - name: To share
      options:
        - Pork and Chive Dumplings
        - Falafel and Tahini
        - Heirloom Tomato and Burrata: $3.00
    - name: Mains
      choose: 2
      options:
        - Herb Roast Chicken
        - Sunday Ragù
        - Miso Eggplant
        - Saffron Seafood Rice: $5.00
    - name: Dessert
      options: [Apple Pie, Strawberry Shortcake, Caramel Flan]

- name: Slow Morning
  price: $16.00
  description: Something from the griddle and something to sip, at any hour.
  picture: art/1f9c7.webp
  tags: vegetarian, gluten, dairy, egg
  parts:
    - name: Plate
      options: [Buttermilk Pancakes, Brown Butter Waffle]
    - name: Drink
      options: [Latte, Matcha, Juniper Lemonade]

- name: Pizza Night
  price: $17.00
  description: A pizza of your own making, and a cold drink.
  picture: art/1f355.webp
  parts:
    - name: Pizza
      options:
        - { dish: Build Your Own Pizza, default: yes }
        - { dish: Margherita Pizza, price: $3.00 }
    - name: Drink
      options:
        - dish: House Cola
        - { dish: Juniper Lemonade, price: $1.00 }
