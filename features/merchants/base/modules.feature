Feature: The modules of Seas of Glory

  @merchants.base.modules
  Rule: Seas of Glory is a set of modules, and a table plays with those that it chooses.
    A game without a module has neither its rules nor its pieces, and no variant that builds on it.

    Scenario Outline: What the plain game does not sell
      Given a game of Merchants & Marauders without Seas of Glory
      And Piet is a Dutch captain in a flute
      And Piet is in port at Caracas
      And Piet has 30 gold
      When Piet buys <thing>
      Then the move is refused under <clause>

      Examples:
        | thing         | clause                          |
        | 1 contraband  | merchants.base.contraband-trade |
        | 1 favor       | merchants.base.favor-buy        |
        | heated shot   | merchants.base.modules          |
        | double shot   | merchants.base.modules          |
        | caltrops      | merchants.base.modules          |
        | a crow's nest | merchants.base.modules          |
        | a plank       | merchants.base.modules          |
        | a brig        | merchants.base.modules          |

    Scenario Outline: Each module goes by its own name, and the others stay
      Given a game of Merchants & Marauders without <module>
      And Piet is a Dutch captain in a flute
      And Piet is in port at Caracas
      When <move>
      Then the move is refused
      When Piet buys <other>
      Then the move is allowed

      Examples:
        | module               | move                                   | other        |
        | new cards            | the uprising breaks out                | caltrops     |
        | weapons              | Piet buys caltrops                     | a plank      |
        | the mods module      | Piet buys a carved hull                | heated shot  |
        | the brig             | Piet buys a brig                       | a sloop      |
        | the treasure galleon | the treasure galleon appears in Havana | 1 favor      |
        | Contraband           | Piet takes 1 contraband aboard         | 1 favor      |
        | weather              | the storm token moves to Havana        | 1 contraband |
        | Favors               | Piet gains 1 favor                     | 1 contraband |
        | Loyalty              | Piet pays the crew                     | 1 contraband |

    Scenario: Naming some modules leaves out the rest
      Given a game of Merchants & Marauders with Surrender and contraband
      And Piet is a Dutch captain in a flute
      And Piet is in port at Caracas
      When Piet buys 1 contraband
      Then Piet has 7 gold
      When Piet pays the crew
      Then the move is refused

    Scenario: The plain game keeps its own weapons and mods
      Given a game of Merchants & Marauders without Seas of Glory
      And Piet is a Dutch captain in a flute
      And Piet is in port at Caracas
      When Piet buys chain shot
      And Piet buys hammocks
      Then Piet has 4 gold

    Scenario: A stash costs no loyalty at a table that does not play with it
      Given a game of Merchants & Marauders without loyalty
      When Piet starts in Curaçao as a Dutch captain in a flute
      And Piet stashes 5 gold
      Then Piet has a content crew
      And the ruling does not cite merchants.base.loyalty-stash

    Scenario: An NPC is dealt no mod without the upgrades
      Given a game of Merchants & Marauders without NPC upgrades
      When the Dutch navy appears in Havana
      Then the ruling does not cite merchants.base.npc-upgrades

    Scenario Outline: A variant needs the module that it builds on
      When a game of Merchants & Marauders with <variant> without <module>
      Then the move is refused under merchants.base.modules

      Examples:
        | variant         | module        |
        | Favors 2.0      | favors        |
        | Raid a Port     | locations     |
        | Hostile Natives | Seas of Glory |
        | New Events      | new cards     |

  @merchants.base.ship-galleon-first @unconfirmed
  Rule: Without the ships of Seas of Glory, a galleon has maneuverability [2].

    Scenario: The first galleon is the nimbler
      Given a game of Merchants & Marauders without the brig
      And Piet is a Dutch captain in a galleon
      And Anne is an English captain in a frigate
      And Piet has Seamanship 2
      And Anne has Seamanship 2
      And Anne is attacking Piet
      When Anne shoots
      And Piet shoots
      Then Piet has maneuverability 2
      And Anne has 2 dice to roll
      When Anne rolls 0 skulls
      Then the ruling cites merchants.base.ship-galleon-first

  @merchants.base.event-counts-plain
  Rule: Without the cards of Seas of Glory, the event deck has [34] cards.

    Scenario: The plain deck
      Given a game of Merchants & Marauders without Seas of Glory
      When the event deck is built
      Then the event deck has 34 cards
