Feature: The spoils of a surrender

  Background:
    Given a game of Merchants & Marauders with Piracy 2.0 and Surrender
    And Anne is an English captain in a sloop
    And Marie is a French captain in a flute
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And Anne is attacking Marie

  @merchants.surrender.keep-overflow
  Rule: Whatever the winner has no room for stays with the captain who surrendered.

    Scenario: A sloop cannot empty a flute
      Given Marie carries 3 rum
      When Marie surrenders to Anne, who takes everything
      Then Anne carries 2 rum
      And Marie carries 1 rum
      And Anne has 1 glory

    Scenario: Goods of two kinds share the one hold
      Given Marie carries 2 cocoa
      And Marie carries 2 rum
      When Marie surrenders to Anne, who takes everything
      Then Anne carries 2 cocoa
      And Anne carries 0 rum
      And Marie carries 2 rum

    Scenario: It all fits
      Given Marie carries 2 rum
      And Marie is armed with grapeshot
      When Marie surrenders to Anne, who takes everything
      Then Marie carries 0 rum
      And Marie is not armed with grapeshot
      And Anne is armed with grapeshot

    Scenario: A weapon that the winner has already
      Given Marie is armed with grapeshot
      And Anne is armed with grapeshot
      When Marie surrenders to Anne, who takes everything
      Then Marie is armed with grapeshot

    Scenario: The cards and specialists change hands
      Given Marie has 2 glory cards
      And Marie holds a rumor
      And Marie has a Lookout
      When Marie surrenders to Anne, who takes everything
      Then Marie has 0 glory cards
      And Marie holds no rumor
      And Marie has 0 specialists
      And Anne has 4 glory cards
      And Anne holds a rumor
      And Anne has a Lookout

    Scenario: Glory cards beyond the winner's hand
      Given Anne has 3 glory cards
      And Marie has 3 glory cards
      When Marie surrenders to Anne, who takes everything
      Then Anne has 4 glory cards
      And Marie has 2 glory cards

    Scenario: A second rumor
      Given Anne holds a rumor
      And Marie holds a rumor
      When Marie surrenders to Anne, who takes everything
      Then Anne holds a rumor
      And Marie holds a rumor

    Scenario: Hidden contraband stays hidden
      Given Marie carries 2 contraband
      And Marie is fitted with a smuggler's hold
      When Marie surrenders to Anne, who takes everything
      Then Anne carries 1 contraband
      And Marie carries 1 contraband

    Scenario: Slaves cards are cargo
      Given a game of Merchants & Marauders with Surrender and the slavery expansion
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne is attacking Marie
      And Marie holds 3 Slaves cards
      When Marie surrenders to Anne, who takes everything
      Then Anne holds 2 Slaves cards
      And Marie holds 1 Slaves card

    Scenario: Leaving one that would fit is a bargain
      Given a game of Merchants & Marauders with Surrender and the slavery expansion
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne is attacking Marie
      And Marie holds 1 Slaves card
      And Marie has 0 glory cards
      When Marie surrenders to Anne, who takes 10 gold
      Then Anne has 0 glory

    Scenario: What was shot away goes to neither
      Given Marie carries 3 rum
      When Marie takes 3 hits to cargo
      And Marie surrenders to Anne, who takes everything
      Then Anne carries 1 rum
      And Marie carries 0 rum

  @merchants.surrender.swap-excess
  Rule: A winner with no room may still take cargo, rumors and glory cards, by leaving as many on the loser's ship.

    Background:
      Given Anne carries 2 wood
      And Marie carries 1 rum
      When Marie surrenders to Anne, who takes everything

    Scenario: Wood for rum
      When Anne swaps 1 wood for rum
      Then Anne carries 1 rum
      And Marie carries 1 wood
      And Marie carries 0 rum

    Scenario: More than the loser has
      When Anne swaps 2 wood for rum
      Then the move is refused under merchants.surrender.swap-excess

    Scenario: The ships have parted
      When Marie sails to Nassau
      And Anne swaps 1 wood for rum
      Then the move is refused under merchants.surrender.swap-excess

    Scenario: Slaves cards can be swapped either way
      Given a game of Merchants & Marauders with Surrender and the slavery expansion
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne is attacking Marie
      And Marie carries 2 rum
      And Marie holds 2 Slaves cards
      When Marie surrenders to Anne, who takes everything
      And Anne swaps 2 rum for Slaves cards
      Then Anne holds 2 Slaves cards
      And Marie carries 2 rum
      When Anne swaps 1 Slaves card for rum
      Then Anne carries 1 rum
      And Marie holds 1 Slaves card
