Feature: Merchant raids

  Background:
    Given a game of Merchants & Marauders
    And Anne is an English captain in a frigate
    And Anne is at sea off Tortuga
    And Anne has Scouting 1
    And Anne has Seamanship 2

  @merchants.base.raid-find
  Rule: A Scouting roll finds the sea-zone's merchant, whose token goes to the track whether it is raided or let go.
    The raider picks its nation: the token's or the sea-zone's.

    Scenario: No raid without finding
      When Anne scouts for a merchant
      And Anne rolls 2
      And Anne raids a French merchant
      Then the move is refused under merchants.base.raid-find

    Scenario: A merchant that was let go cannot be raided
      When Anne scouts for a merchant
      And Anne rolls skull
      And Anne lets the merchant go
      And Anne raids a French merchant
      Then the move is refused under merchants.base.raid-find

    Scenario: A merchant is let go
      Given Marie is a French captain in a flute
      When round 1 begins
      And Anne scouts for a merchant
      And Anne rolls skull
      Then Anne has a merchant in sight
      And there is no merchant off Tortuga
      When Anne sails to Nassau
      Then Anne has no merchant in sight
      And the turn has 1 action left

    Scenario: Empty waters
      Given there is no merchant off Tortuga
      When Anne scouts for a merchant
      Then the move is refused under merchants.base.raid-find

  @merchants.base.raid-find-once @unconfirmed
  Rule: A captain who has missed a merchant cannot scout for it again in that turn.

    Background:
      Given Marie is a French captain in a flute
      When round 1 begins
      And Anne scouts for a merchant
      And Anne rolls 2

    Scenario: A second try
      When Anne scouts for a merchant
      Then the move is refused under merchants.base.raid-find-once

    Scenario: One captain's miss does not bind another
      Given Marie is at sea off Tortuga
      And Marie has Scouting 1
      And Marie is to play
      When Marie scouts for a merchant
      And Marie rolls skull
      Then Marie has a merchant in sight

    Scenario: A try in the next turn
      When Anne ends the turn
      And Marie ends the turn
      And round 2 begins
      And Anne scouts for a merchant
      And Anne rolls skull
      Then Anne has a merchant in sight

  @merchants.base.raid-refill
  Rule: When a round begins with [8] merchants on the track, they are dealt back so that every sea-zone has one.

    Background:
      Given Marie is a French captain in a flute
      And there is no merchant off Havana
      And there is no merchant off Nassau
      And there is no merchant off Tortuga
      And there is no merchant off Caracas
      And there is no merchant off Trinidad
      And there is no merchant off Bridgetown
      And there is no merchant off the Caribbean Sea

    Scenario: Seven on the track
      When round 1 begins
      Then there is no merchant off Havana

    Scenario: Eight on the track
      Given there is no merchant off Cartagena
      When round 1 begins
      Then there is a merchant off Havana

  @merchants.base.raid-fit
  Rule: A ship with any track at zero cannot start a raid.

    Scenario: No cannons left
      Given Anne has 3 damage to cannons
      And Anne has a merchant in sight
      When Anne raids a French merchant
      Then the move is refused under merchants.base.raid-fit

    Scenario: One cannon left
      Given Anne has 2 damage to cannons
      And there is a town off Tortuga
      When Anne raids the town
      Then Anne is raiding

  @merchants.base.raid-draw
  Rule: A merchant raid turns up [3] cargo cards. Each skull of a Seamanship roll adds, drops or swaps one.

    Scenario: The cards, the roll and the bounty
      When Anne scouts for a merchant
      And Anne rolls skull
      And Anne raids a Dutch merchant
      And Anne rolls skull, 2
      Then the raid draws 3 cards
      And the raid has 1 skull to spend
      And Anne has 1 Dutch bounty
      And Anne is a pirate

    Scenario Outline: One skull changes one card
      When Anne scouts for a merchant
      And Anne rolls skull
      And Anne raids a Dutch merchant
      And Anne rolls skull, 2
      And Anne spends a skull to <deed> a card
      Then the raid draws <cards> cards
      And the raid has 0 skulls to spend

      Examples:
        | deed    | cards |
        | draw    | 4     |
        | discard | 2     |
        | swap    | 3     |

  @merchants.base.raid-weapons
  Rule: In a merchant raid, a special weapon may be discarded to turn one die into a skull.

    Background:
      Given Anne is armed with chain shot
      And Anne is armed with grapeshot
      And Anne has a merchant in sight
      When Anne raids a French merchant
      And Anne rolls skull, 2
      And Anne spends chain shot on the raid

    Scenario: A blank die is turned
      Then the raid has 2 skulls to spend
      And Anne is not armed with chain shot

    Scenario: No blank die is left
      When Anne spends grapeshot on the raid
      Then the move is refused under merchants.base.raid-weapons

  @merchants.base.cargo-card
  Rule: A cargo card shows a good, a plunder value and one icon: an escape, or a hit to one track.
    Say the escapes first, then the hits.

    Background:
      Given Anne has a merchant in sight
      When Anne raids a French merchant
      And Anne rolls 1, 2

    Scenario: More icons than cards
      When the cards show 4 escapes
      Then the move is refused under merchants.base.cargo-card

    Scenario: A hit on the hull
      When the cards show 2 escapes
      And the cards deal Anne 1 hit to hull
      Then Anne has 2 hull left

  @merchants.base.raid-first
  Rule: A raid is played to its end before the raider does anything else.

    Background:
      Given Anne has a merchant in sight
      When Anne raids a French merchant
      And Anne rolls 1, 2

    Scenario: No sailing off in the middle
      When Anne sails to Nassau
      Then the move is refused under merchants.base.raid-first

    Scenario: A sinking ends the raid
      When the cards show 0 escapes
      And the cards deal Anne 3 hits to hull
      Then Anne is dead
      And Anne is not raiding

  @merchants.base.raid-result
  Rule: A raid fails if its hits bring a track to zero.
    A merchant also gets away if the escape icons are as many as the raider's maneuverability.

    Background:
      Given Anne has a merchant in sight
      When Anne raids a French merchant
      And Anne rolls skull, 2

    Scenario: The merchant gets away
      When the cards show 3 escapes
      And the cards deal Anne 1 hit to masts
      And Anne loots 9 gold
      Then the move is refused under merchants.base.raid-result
      When Anne retreats from the raid
      Then Anne has 2 masts left
      And Anne has 1 French bounty

    Scenario: The masts come down
      When the cards show 0 escapes
      And the cards deal Anne 3 hits to masts
      And Anne loots 9 gold
      Then the move is refused under merchants.base.raid-result

    Scenario: One short on both counts
      When the cards show 2 escapes
      And the cards deal Anne 2 hits to masts
      And Anne loots 9 gold
      Then Anne is not raiding

  @merchants.base.raid-loot
  Rule: A successful raid pays the cards' total plunder value in gold.

    Scenario: Nine gold
      Given Anne has a merchant in sight
      When Anne raids a French merchant
      And Anne rolls 1, 2
      And the cards show 2 escapes
      And Anne loots 9 gold
      Then Anne has 19 gold
      And Anne has 1 French bounty

  @merchants.base.raid-cargo @unconfirmed
  Rule: A successful raider may keep the cards as cargo, as far as the hold has room.

    Scenario: Three cards kept
      Given Anne has a merchant in sight
      When Anne raids a French merchant
      And Anne rolls 1, 2
      And the cards show 2 escapes
      And Anne loots 9 gold
      And Anne takes 3 rum aboard
      Then Anne carries 3 rum

  @merchants.base.glory-raid
  Rule: A raid that plunders [plunder: 12] gold or more is worth [1] glory.

    Scenario Outline: Plunder of <gold>
      Given Anne has a merchant in sight
      When Anne raids a French merchant
      And Anne rolls 1, 2
      And the cards show 2 escapes
      And Anne loots <gold> gold
      Then Anne has <glory> glory from raids

      Examples:
        | gold | glory |
        | 11   | 0     |
        | 12   | 1     |

  @merchants.base.text-havana-raid
  Rule: Off Havana, a raid on a Spanish merchant turns up [1] more card, which stays only if it shows a hit.

    Scenario Outline: A <nation> merchant off Havana
      Given Anne is at sea off Havana
      And Anne has a merchant in sight
      When Anne raids a <nation> merchant
      And Anne rolls 1, 2
      Then the raid draws <cards> cards

      Examples:
        | nation  | cards |
        | Spanish | 4     |
        | Dutch   | 3     |

  @merchants.base.text-cartagena-raid
  Rule: Off Cartagena, a Spanish merchant is found without a Scouting roll.

    Background:
      Given Anne is at sea off Cartagena

    Scenario: It still takes the action and the token
      Given Marie is a French captain in a flute
      When round 1 begins
      And Anne raids a Spanish merchant
      And Anne rolls 1, 2
      Then Anne is raiding
      And the turn has 2 actions left
      And there is no merchant off Cartagena

    Scenario: Any other must be scouted for
      When Anne raids a Dutch merchant
      Then the move is refused under merchants.base.raid-find

  @merchants.base.text-san-juan
  Rule: Off San Juan, a raid on a Spanish merchant plunders [3] more gold.

    Scenario Outline: A <nation> merchant off San Juan
      Given Anne is at sea off San Juan
      And Anne has a merchant in sight
      When Anne raids a <nation> merchant
      And Anne rolls 1, 2
      And the cards show 2 escapes
      And Anne loots 9 gold
      Then Anne has <gold> gold
      And Anne has <glory> glory

      Examples:
        | nation  | gold | glory |
        | Spanish | 22   | 1     |
        | Dutch   | 19   | 0     |
