Feature: The hold

  Background:
    Given a game of Merchants & Marauders
    And Anne is an English captain in a sloop
    And Anne is at sea off Havana

  @merchants.base.cargo-goods
  Rule: Each cargo card is one of eight goods, or contraband, and may be thrown overboard at any time.

    Background:
      When Anne takes 2 rum aboard

    Scenario: Over the side
      When Anne discards 1 rum
      Then Anne carries 1 rum

    Scenario: Only what is aboard
      When Anne discards 1 sugar
      Then the move is refused under merchants.base.cargo-goods

  @merchants.base.damage-cargo
  Rule: At sea a ship holds as many cards as it has cargo left. When that falls, the excess is lost at random.

    Background:
      When Anne takes 2 rum aboard

    Scenario: A sloop has no room for a third card
      When Anne takes 1 wood aboard
      Then the move is refused under merchants.base.damage-cargo

    Scenario: A hit to a full hold costs a card
      When Anne takes 1 hit to cargo
      And Anne sails to Nassau
      Then the move is refused under merchants.base.damage-cargo
      When Anne discards 1 rum
      And Anne sails to Nassau
      Then Anne is at sea off Nassau

    Scenario: Cargo that was shot away cannot be plundered
      Given a game of Merchants & Marauders
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne carries 2 rum
      And Anne has found Marie
      When Anne attacks Marie
      And Anne takes 1 hit to cargo
      And Marie kills Anne in crew combat
      And Marie plunders 2 rum
      Then the move is refused

    Scenario: A Slaves card needs room in the hold
      Given a game of Merchants & Marauders with Free Trade, Simultaneous Turns, the slavery expansion and Piracy 2.0
      And Jack is an English captain in a sloop
      And Marie is a French captain in a flute
      And Jack is at sea off Havana
      And Marie is at sea off Havana
      And Jack has found Marie
      And Jack carries 2 rum
      And Marie holds 1 Slaves card
      When Jack trades with Marie
      And Marie gives 1 Slaves card to Jack
      Then the move is refused

    Scenario: What the hit spared can be
      Given a game of Merchants & Marauders
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne carries 2 rum
      And Anne is attacking Marie
      When Anne takes 1 hit to cargo
      And Marie kills Anne in crew combat
      And Marie plunders 1 rum
      And Marie plunders 1 rum
      Then the move is refused
      And Marie carries 1 rum

    Scenario: Which card was lost is asked when the plunder turns on it
      Given a game of Merchants & Marauders
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Marie carries 3 rum
      And Marie carries 1 sugar
      And Anne is attacking Marie
      When Marie takes 1 hit to cargo
      And Anne kills Marie in crew combat
      And Anne plunders 1 rum
      Then Anne carries 1 rum
      When Anne plunders 1 sugar
      Given the beaten ship is left with 0 sugar
      Then the move is refused under merchants.base.damage-cargo

    Scenario: If the sugar was spared, the rum was not
      Given a game of Merchants & Marauders
      And Anne is an English captain in a flute
      And Marie is a French captain in a sloop
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Marie carries 1 rum
      And Marie carries 1 sugar
      And Anne is attacking Marie
      When Marie takes 1 hit to cargo
      And Anne kills Marie in crew combat
      And Anne plunders 1 sugar
      Given the beaten ship is left with 1 sugar
      Then Anne carries 1 sugar
      When Anne plunders 1 rum
      Then the move is refused under merchants.base.damage-cargo

    Scenario: A lost card cannot be traded
      Given a game of Merchants & Marauders with Simultaneous Turns, Free Trade and the slavery expansion
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne is trading with Marie
      And Anne carries 2 rum
      When Anne takes 1 hit to cargo
      And Anne gives 1 rum to Marie
      Then the move is refused under merchants.base.damage-cargo
      When Anne visits Marie
      And Anne gives 2 rum to Marie
      Then the move is refused
      When Anne gives 1 rum to Marie
      Then Anne carries 0 rum

    Scenario: A trade asks which card was lost
      Given a game of Merchants & Marauders with Simultaneous Turns, Free Trade and the slavery expansion
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne is trading with Marie
      And Anne carries 1 rum
      And Anne holds 1 Slaves card
      When Anne takes 1 hit to cargo
      And Anne visits Marie
      Given Anne is left with 1 rum
      When Anne gives 1 rum to Marie
      Then Marie carries 1 rum
      And Anne holds 0 Slaves cards

    Scenario: Nor sold to a trade station
      Given there is a trade station off Havana
      When Anne takes 1 hit to cargo
      And Anne visits the trade station
      And Anne sells 2 rum
      Then the move is refused

    Scenario: A repair does not bring it back
      Given there is a town off Havana
      When Anne takes 1 hit to cargo
      And Anne visits the town
      And Anne repairs 1 cargo
      Then Anne carries 1 rum

    Scenario: Nor does a larger ship
      Given a game of Merchants & Marauders
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne carries 2 rum
      And Anne is attacking Marie
      When Anne takes 1 hit to cargo
      And Anne kills Marie in crew combat
      And Anne claims the ship
      Then Anne carries 1 rum

    Scenario: A navy does not smell contraband that was shot away
      Given a game of Merchants & Marauders
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne carries 1 contraband
      And the Spanish navy is at sea off Havana
      When Anne takes 2 hits to cargo
      And the Spanish navy scouts for Anne
      Then the move is refused

    Scenario: Slaves cards fill a hold, and a hit costs them
      Given a game of Merchants & Marauders with the slavery expansion
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      When Anne gains 2 Slaves cards
      And Anne takes 1 rum aboard
      Then the move is refused under merchants.base.damage-cargo
      When Anne gains 1 Slaves card
      Then the move is refused under merchants.base.damage-cargo
      When Anne takes 1 hit to cargo
      And Anne sails to Nassau
      Then the move is refused under merchants.base.damage-cargo
      When Anne discards 1 Slaves card
      And Anne sails to Nassau
      Then Anne holds 1 Slaves card

  @merchants.base.port-hold
  Rule: In port any ship may hold [6] cargo cards.

    Scenario: Six on the quay, but not seven
      Given Anne is in port at Havana
      When Anne takes 6 rum aboard
      And Anne takes 1 wood aboard
      Then the move is refused under merchants.base.port-hold

  @merchants.base.port-leave @unconfirmed
  Rule: A ship must be down to its own capacity before it leaves port.

    Scenario: Three cards keep a sloop in port
      Given Anne is in port at Havana
      When Anne takes 3 rum aboard
      And Anne leaves port
      Then the move is refused under merchants.base.port-leave
      When Anne discards 1 rum
      And Anne leaves port
      Then Anne is at sea off Havana
