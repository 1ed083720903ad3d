Feature: Free Trade: what changes hands

  Background:
    Given a game of Merchants & Marauders with Simultaneous Turns, Free Trade and Favors 2.0
    And Anne is an English captain in a sloop
    And Marie is a French captain in a flute
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And Anne is trading with Marie

  @merchants.trade.terms
  Rule: The two players settle the terms. Each may give any part of what they have, or nothing.

    Scenario: A gift needs nothing in return
      When Anne gives 10 gold to Marie
      Then Anne has 0 gold
      And Marie has 20 gold

    Scenario: A trade may end with nothing given
      Given Anne is in port at Havana
      And Marie is in port at Havana
      When Marie trades with Anne
      And Marie leaves port
      Then Anne has 10 gold
      And Marie has 10 gold

    Scenario: Nobody gives more than they have
      When Anne gives 11 gold to Marie
      Then the move is refused under merchants.trade.terms

    Scenario: A battle with an NPC ends the trade
      Given the small pirate is at sea off Havana
      And the small pirate is attacking Anne
      When Anne escapes
      And Anne gives 1 gold to Marie
      Then the move is refused under merchants.trade.must-meet

  @merchants.trade.tradable-items
  Rule: Cargo, gold, rumors, glory cards, specialists and special weapons can be traded, as they can be plundered.

    Scenario: Goods for gold
      Given Marie carries 3 rum
      When Marie gives 2 rum to Anne
      And Anne gives 5 gold to Marie
      Then Anne carries 2 rum
      And Marie carries 1 rum
      And Marie has 15 gold

    Scenario: A hold takes only what fits
      Given Marie carries 3 rum
      When Marie gives 3 rum to Anne
      Then the move is refused under merchants.base.damage-cargo

    Scenario: Two full holds swap a card
      Given Anne carries 2 sugar
      And Marie carries 4 rum
      When Anne swaps sugar for rum with Marie
      Then Anne carries 1 rum
      And Anne carries 1 sugar
      And Marie carries 3 rum
      And Marie carries 1 sugar

    Scenario: A rumor for a glory card
      Given Anne holds a rumor
      When Anne gives the rumor to Marie
      And Marie gives 1 glory card to Anne
      Then Marie holds a rumor
      And Anne holds no rumor
      And Anne has 2 glory cards
      And Marie has 0 glory cards

    Scenario: Specialists
      Given Anne has 2 specialists
      And Anne has a Lookout
      When Anne gives a specialist to Marie
      Then Marie has no Lookout
      When Anne gives the Lookout to Marie
      Then Marie has a Lookout
      And Marie has 2 specialists
      And Anne has 0 specialists

    Scenario: A special weapon
      Given Anne is armed with chain shot
      When Anne gives chain shot to Marie
      Then Marie is armed with chain shot
      And Anne is not armed with chain shot

    Scenario: A second weapon of one kind
      Given Anne is armed with chain shot
      And Marie is armed with chain shot
      When Anne gives chain shot to Marie
      Then the move is refused under merchants.trade.tradable-items

  @merchants.trade.no-ships
  Rule: Ships cannot be traded, save between teammates in the Team Game.

    Scenario: A sloop for a flute
      When Anne swaps ships with Marie
      Then the move is refused under merchants.trade.no-ships

  @merchants.trade.favors
  Rule: Favors can be traded only in a game with Favors 2.0.

    Scenario: With Favors 2.0
      Given Anne has 3 Dutch favors
      When Anne gives 2 Dutch favors to Marie
      Then Marie has 2 Dutch favors
      And Anne has 1 Dutch favor

    Scenario: Without Favors 2.0
      Given a game of Merchants & Marauders with Simultaneous Turns and Free Trade
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      When Anne gives 1 Dutch favor to Marie
      Then the move is refused under merchants.trade.favors

  @merchants.trade.slave-specialist
  Rule: With the slavery expansion, a Slaves card got from a player brings no specialist, whatever its icon.

    Scenario: The card comes alone
      Given a game of Merchants & Marauders with Simultaneous Turns, Free Trade and the slavery expansion
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne holds 1 Slaves card
      When Marie visits Anne
      And Anne gives 1 Slaves card to Marie
      Then Marie holds 1 Slaves card
      And Marie has 0 specialists

    Scenario: Without the expansion there are no such cards
      When Anne gives 1 Slaves card to Marie
      Then the move is refused under merchants.trade.slave-specialist

    Scenario: Two full holds swap card for card
      Given a game of Merchants & Marauders with Simultaneous Turns, Free Trade and the slavery expansion
      And Anne is an English captain in a sloop
      And Marie is a French captain in a sloop
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne holds 2 Slaves cards
      And Marie carries 2 rum
      When Marie visits Anne
      And Anne swaps a Slaves card for rum with Marie
      Then Anne carries 1 rum
      And Anne holds 1 Slaves card
      And Marie holds 1 Slaves card
      And Marie carries 1 rum
