Feature: Plundering another player

  Background:
    Given a game of Merchants & Marauders
    And Anne is an English captain in a sloop
    And Marie is a French captain in a flute
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And Anne is attacking Marie
    And Marie carries 3 rum
    And Marie is armed with grapeshot

  @merchants.base.plunder-at-once @unconfirmed
  Rule: The loser's cargo, weapons and ship are on offer from the end of a crew combat until the winner does something else.

    Scenario: Cargo and a weapon are taken
      When Anne kills Marie in crew combat
      And Anne plunders 2 rum
      And Anne plunders grapeshot
      Then Anne carries 2 rum
      And Anne is armed with grapeshot

    Scenario: Making room does not end the offer
      Given Anne carries 2 wood
      When Anne kills Marie in crew combat
      And Anne plunders 1 rum
      Then the move is refused under merchants.base.damage-cargo
      When Anne discards 1 wood
      And Anne plunders 1 rum
      Then Anne carries 1 rum

    Scenario: Only what was aboard
      When Anne kills Marie in crew combat
      And Anne plunders 1 sugar
      Then the move is refused under merchants.base.plunder-player
      When Anne plunders chain shot
      Then the move is refused under merchants.base.plunder-player

    Scenario: Anne has sailed on
      When Anne kills Marie in crew combat
      And Anne sails to Nassau
      And Anne plunders 1 rum
      Then the move is refused under merchants.base.plunder-at-once

    Scenario: A sunk ship offers nothing
      When Anne sinks Marie
      And Anne claims the ship
      Then the move is refused under merchants.base.plunder-at-once

    Scenario: Slaves cards are on offer, as far as there is room
      Given a game of Merchants & Marauders with the slavery expansion
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Marie holds 3 Slaves cards
      And Anne is attacking Marie
      When Anne kills Marie in crew combat
      And Anne plunders 3 Slaves cards
      Then the move is refused under merchants.base.damage-cargo
      When Anne plunders 2 Slaves cards
      Then Anne holds 2 Slaves cards

    Scenario: Unless they were shot away
      Given a game of Merchants & Marauders with the slavery expansion
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne holds 1 Slaves card
      And Anne carries 1 rum
      And Anne is attacking Marie
      When Anne takes 1 hit to cargo
      And Marie kills Anne in crew combat
      And Marie plunders 1 Slaves card
      Given the beaten ship is left with 0 Slaves cards
      Then the move is refused under merchants.base.damage-cargo

  @merchants.base.plunder-claim
  Rule: Claiming the loser's ship discards the winner's own, with its mods. Everything else aboard moves over.

    Background:
      Given Anne is fitted with chasers
      And Anne carries 1 wood
      When Anne kills Marie in crew combat
      And Anne claims the ship

    Scenario: A bigger hold takes all the rum
      When Anne plunders 3 rum
      Then Anne sails a flute
      And Anne carries 1 wood
      And Anne is not fitted with chasers

    Scenario: The old ship is gone
      When Anne claims the ship
      Then the move is refused under merchants.base.plunder-claim

  @merchants.base.plunder-claim-state @unconfirmed
  Rule: A claimed ship keeps its own damage and mods, and is manned by what is left of the winner's crew.

    Scenario: A battered frigate
      Given Marie sails a frigate
      And Marie has 2 damage to masts
      And Marie has 3 damage to crew
      And Marie is fitted with long guns
      And Anne has 1 damage to crew
      And Anne has 1 damage to hull
      When Anne kills Marie in crew combat
      And Anne claims the ship
      Then Anne has 1 masts left
      And Anne has 3 hull left
      And Anne has 1 crew left
      And Anne is fitted with long guns
