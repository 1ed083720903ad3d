Feature: Pirate Wars: sails, repairs and fortresses

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And Anne places the Skull's Eye Schooner
    And Marie places the Caribbean Clipper
    And Anne places a large fortress
    And Anne loses 3 HF
    And Anne puts in at base 1

  @piratewars.sails.hands-needed
  Rule: To reset sails, the hands for sailing and [1] at the helm have to be in place, besides those who do the work.

    Background:
      When Anne loses 6 SF
      Given Anne is sailing at 1 SF

    Scenario: One for the sail, one at the helm and two to reset
      When Anne resets 1 SF
      Then Anne has 10 actions left at the deck
      When Anne sails on
      Then Anne has 10 actions left at the deck

    Scenario: Read as a hand for each SF that is left
      Given the table reads piratewars.sails.hands-per-factor as surviving-sails
      When Anne resets 1 SF
      Then Anne has 9 actions left at the deck

    Scenario: Read as a hand for each SF of the full rig
      Given the table reads piratewars.sails.hands-per-factor as full-rig
      When Anne resets 1 SF
      Then Anne has 3 actions left at the deck

  @piratewars.sails.two-per-turn
  Rule: No more than [2] SF are reset in a turn.

    Scenario: A third has to wait
      When Anne loses 8 SF
      And Anne resets 2 SF
      And Anne resets 1 SF
      Then the move is refused under piratewars.sails.two-per-turn

  @piratewars.sails.hull-limit
  Rule: A damaged ship cannot reset sails above the HF that she has left.

    Scenario: Three HF carry three SF
      When Anne loses 6 SF
      And Anne resets 1 SF
      And Anne resets 1 SF
      Then the move is refused under piratewars.sails.hull-limit

    Scenario: An undamaged hull sets no limit
      Given Anne has 6 HF
      When Anne loses 1 SF
      And Anne resets 1 SF
      Then Anne has 8 SF

  @piratewars.repair.dock-and-crane
  Rule: A base or a fortress can repair a ship only if it has a dock and a crane.

    Scenario: A dock alone
      When Anne builds a dock at base 1
      And Anne repairs the hull with 10 figures
      Then the move is refused under piratewars.repair.dock-and-crane
      When Anne builds a crane at base 1
      And Anne repairs the hull with 10 figures
      Then Anne has 4 actions left at the deck

    Scenario: A prize is repaired at her captor's base
      When Anne builds a dock and a crane
      And Marie loses 2 HF
      And Anne captures the ship of Marie
      Given Anne has 10 figures at the deck of Marie
      When Anne puts in at base 1 aboard the ship of Marie
      And Anne repairs the hull with 10 figures aboard the ship of Marie
      And the next turn begins
      And the task phase begins
      And Anne repairs the hull with 10 figures aboard the ship of Marie
      Then Marie has 3 HF

    Scenario: A repair by its result needs them too
      When Anne regains 1 HF
      Then the move is refused under piratewars.repair.dock-and-crane
      When Anne builds a dock and a crane
      And Anne regains 1 HF
      Then Anne has 4 HF

  @piratewars.repair.sunk-in-harbor
  Rule: A ship in harbor can still be sunk for points.

    Scenario: Under the fortress's guns
      When Marie sinks the ship of Anne
      Then Marie stands at 2 points

  @piratewars.repair.ten-figures
  Rule: A gang of [figures: 10] repairs one HF in [2] turns.

    Scenario: Ten at work
      Given Anne has a dock at base 1
      And Anne has a crane at base 1
      When Anne repairs the hull with 10 figures
      And the next turn begins
      And the task phase begins
      Then Anne has 3 HF
      When Anne repairs the hull with 10 figures
      Then Anne has 4 HF

    Scenario: Twenty are no faster
      Given Anne has a dock at base 1
      And Anne has a crane at base 1
      And Anne has 10 figures at base 1
      When Anne repairs the hull with 20 figures
      Then Anne has 3 HF
      When the next turn begins
      And the task phase begins
      And Anne repairs the hull with 20 figures
      Then Anne has 4 HF

    Scenario: Read as making two gangs
      Given the table reads piratewars.repair.odd-gangs as parallel-gangs
      And Anne has a dock at base 1
      And Anne has a crane at base 1
      And Anne has 10 figures at base 1
      When Anne repairs the hull with 20 figures
      Then Anne has 3 HF
      When the next turn begins
      And the task phase begins
      And Anne repairs the hull with 20 figures
      Then Anne has 5 HF

  @piratewars.repair.eight-figures
  Rule: A gang of [figures: 8] repairs one HF in [3] turns.

    Scenario: Eight at work
      Given Anne has a dock at base 1
      And Anne has a crane at base 1
      When Anne repairs the hull with 8 figures
      And the next turn begins
      And the task phase begins
      When Anne repairs the hull with 8 figures
      And the next turn begins
      And the task phase begins
      Then Anne has 3 HF
      When Anne repairs the hull with 8 figures
      Then Anne has 4 HF

  @piratewars.repair.six-figures
  Rule: A gang of [figures: 6] repairs one HF in [4] turns.

    Scenario: Six at work
      Given Anne has a dock at base 1
      And Anne has a crane at base 1
      When Anne repairs the hull with 6 figures
      And the next turn begins
      And the task phase begins
      When Anne repairs the hull with 6 figures
      And the next turn begins
      And the task phase begins
      When Anne repairs the hull with 6 figures
      And the next turn begins
      And the task phase begins
      Then Anne has 3 HF
      When Anne repairs the hull with 6 figures
      Then Anne has 4 HF

  @piratewars.repair.four-figures
  Rule: A gang of [figures: 4] repairs one HF in [5] turns.

    Scenario: Four at work
      Given Anne has a dock at base 1
      And Anne has a crane at base 1
      When Anne repairs the hull with 4 figures
      And the next turn begins
      And the task phase begins
      When Anne repairs the hull with 4 figures
      And the next turn begins
      And the task phase begins
      When Anne repairs the hull with 4 figures
      And the next turn begins
      And the task phase begins
      When Anne repairs the hull with 4 figures
      And the next turn begins
      And the task phase begins
      Then Anne has 3 HF
      When Anne repairs the hull with 4 figures
      Then Anne has 4 HF

    Scenario: Three are too few
      Given Anne has a dock at base 1
      And Anne has a crane at base 1
      When Anne repairs the hull with 3 figures
      Then the move is refused under piratewars.repair.four-figures

    Scenario: Read as letting three work
      Given the table reads piratewars.repair.odd-gangs as extend-table
      And Anne has a dock at base 1
      And Anne has a crane at base 1
      When Anne repairs the hull with 3 figures
      Then Anne has 11 actions left at the deck
      When the next turn begins
      And the task phase begins
      And Anne repairs the hull with 3 figures
      When the next turn begins
      And the task phase begins
      And Anne repairs the hull with 3 figures
      When the next turn begins
      And the task phase begins
      And Anne repairs the hull with 3 figures
      When the next turn begins
      And the task phase begins
      And Anne repairs the hull with 3 figures
      Then Anne has 3 HF
      When the next turn begins
      And the task phase begins
      And Anne repairs the hull with 3 figures
      Then Anne has 4 HF

  @piratewars.fortresses.unload
  Rule: Treasure and rum can be landed at a base or a fortress, to lighten the ship.

    Scenario: A barrel ashore
      When Anne finds a barrel at the deck
      And Anne carries a barrel from the deck to base 1
      Then Anne has 1 barrel at base 1
      And Anne has 0 barrels at the deck

    Scenario: From a further ship
      When Anne adds the Renegade Runner
      And Anne II finds a chest at the deck
      And Anne II puts in at base 1
      And Anne II carries a chest from the deck to base 1
      Then Anne has 1 chest at base 1
      And Anne has 2 figures at base 1
      And Anne II has 3 figures at the deck

  @piratewars.fortresses.must-be-manned
  Rule: What is stored at a base is guarded only while figures man it.

    Background:
      Given Anne has 1 chest at base 1
      And Marie has 2 figures at the shore

    Scenario: No sentries come free
      When Marie takes a chest from base 1 of Anne
      Then Marie has 1 chest at the shore

    Scenario: One guard is enough to need a fight
      Given Anne has 1 figure at base 1
      When Marie takes a chest from base 1 of Anne
      Then the move is refused under piratewars.fortresses.must-be-manned

  @piratewars.fortresses.garrison-size
  Rule: A fortress is manned by as many figures as its owner likes.

    Scenario: The whole deck
      When Anne moves 14 figures 12 dots from the deck to base 1
      Then Anne has 14 figures at base 1

  @piratewars.fortresses.links
  Rule: Going from one fort or base to another takes a boat, a rope bridge or land between them.

    Background:
      When Anne places a small base
      Given Anne has 2 figures at base 1

    Scenario: Open water
      When Anne moves 2 figures 10 dots from base 1 to base 2
      Then the move is refused under piratewars.fortresses.links

    Scenario: A bridge
      Given Anne has a bridge or land to base 1
      And Anne has a bridge or land to base 2
      When Anne moves 2 figures 10 dots from base 1 to base 2
      Then Anne has 2 figures at base 2

    Scenario: Nor is a chest carried over open water
      Given Anne has 1 chest at base 1
      When Anne carries a chest from base 1 to base 2
      Then the move is refused under piratewars.fortresses.links
