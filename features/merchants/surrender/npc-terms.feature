Feature: Surrender: an NPC's terms

  Background:
    Given a game of Merchants & Marauders with Surrender
    And Anne is an English captain in a flute
    And Anne is at sea off Havana
    And Anne has Influence 2
    And the small pirate is at sea off Havana
    And the small pirate has Scouting 2
    And the small pirate is attacking Anne

  @merchants.surrender.pirate-takes-gold
  Rule: An NPC pirate takes all the gold aboard.

    Scenario: Every coin
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull
      Then Anne has 0 gold

  @merchants.surrender.pirate-takes-cargo
  Rule: He takes the cargo too, as far as his ship has room left.

    Background:
      Given Anne carries 2 rum

    Scenario: It all fits in a sloop
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull
      Then Anne carries 0 rum

    Scenario: His hold is shot away
      Given the small pirate has 2 damage to cargo
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull
      Then Anne carries 2 rum

    Scenario: Slaves cards too
      Given a game of Merchants & Marauders with Surrender and the slavery expansion
      And Anne is an English captain in a flute
      And Anne is at sea off Havana
      And Anne has Influence 2
      And the small pirate is at sea off Havana
      And the small pirate is attacking Anne
      And Anne holds 2 Slaves cards
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull
      Then Anne holds 0 Slaves cards

    Scenario: A card that was shot away is not one of his
      Given Anne carries 4 rum
      When Anne takes 1 hit to cargo
      And Anne surrenders to the small pirate
      And Anne rolls 1 skull
      And Anne hands over 2 rum
      Then Anne carries 1 rum

  @merchants.surrender.roller-chooses
  Rule: If it does not all fit, the player who rolled for him picks the cards.

    Background:
      Given Anne carries 2 rum
      And Anne carries 2 sugar
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull

    Scenario: Two cards of four
      When Anne hands over 1 rum
      And Anne hands over 1 sugar
      And Anne hands over 1 rum
      Then the move is refused under merchants.surrender.roller-chooses
      And Anne carries 1 rum
      When Anne sails to Nassau
      Then the move is allowed

    Scenario: No sailing off with them
      When Anne sails to Nassau
      Then the move is refused under merchants.surrender.roller-chooses

    Scenario: He may pick a Slaves card
      Given a game of Merchants & Marauders with Surrender and the slavery expansion
      And Anne is an English captain in a flute
      And Anne is at sea off Havana
      And Anne has Influence 2
      And the small pirate is at sea off Havana
      And the small pirate is attacking Anne
      And Anne holds 2 Slaves cards
      And Anne carries 1 rum
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull
      And Anne hands over 1 rum
      And Anne hands over 2 Slaves cards
      Then the move is refused under merchants.surrender.roller-chooses
      When Anne hands over 1 Slaves card
      And Anne sails to Nassau
      Then Anne holds 1 Slaves card

  @merchants.surrender.hidden-contraband
  Rule: He never finds the contraband in a smuggler's hold.

    Background:
      Given Anne carries 2 contraband

    Scenario: One card is hidden
      Given Anne is fitted with a smuggler's hold
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull
      Then Anne carries 1 contraband

    Scenario: None is
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull
      Then Anne carries 0 contraband

    Scenario: A hidden card that was shot away is discarded first
      Given Anne is fitted with a smuggler's hold
      When Anne takes 4 hits to cargo
      And Anne surrenders to the small pirate
      And Anne rolls 1 skull
      Then the move is refused under merchants.base.damage-cargo

  @merchants.surrender.navy-cannons
  Rule: A navy leaves the ship with no cannons.

    Scenario: Spiked
      Given the Spanish navy is attacking Anne
      And Anne is fitted with a cannon port
      When Anne surrenders to the Spanish navy
      And Anne rolls 1 skull
      Then Anne has 0 cannons left
      And Anne has 1 damage to cannons

    Scenario: A pirate leaves them
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull
      Then Anne has 1 cannons left

    Scenario Outline: A navy disarms a carrack
      Given a game of Merchants & Marauders with <variants>
      And Anne is an English captain in a carrack
      And the carrack card shows cannons 2
      And Anne has Influence 1
      And England and Spain are at war
      And the Spanish navy is attacking Anne
      When Anne surrenders to the Spanish navy
      And Anne rolls skull
      Then Anne has 2 damage to cannons
      And Anne has 10 gold

      Examples:
        | variants                |
        | Surrender and New Ships |
        | every variant           |

  @merchants.surrender.navy-mods
  Rule: A navy destroys the ship's naval ram, cannon port, long guns, swivel guns and chasers.

    Scenario: Only the armament goes
      Given the Spanish navy is attacking Anne
      And Anne is fitted with chasers
      And Anne is fitted with swivel guns
      And Anne is fitted with long guns
      And Anne is fitted with a naval ram
      And Anne is fitted with hammocks
      When Anne surrenders to the Spanish navy
      And Anne rolls 1 skull
      Then Anne is not fitted with chasers
      And Anne is not fitted with swivel guns
      And Anne is not fitted with long guns
      And Anne is not fitted with a naval ram
      And Anne is fitted with hammocks

  @merchants.surrender.mods-recycled
  Rule: Each such mod goes back in the bag, and a random one comes into the game for it.

    Background:
      Given the Spanish navy is attacking Anne

    Scenario: A mod is destroyed
      Given Anne is fitted with chasers
      When Anne surrenders to the Spanish navy
      And Anne rolls 1 skull
      Then the ruling cites merchants.surrender.mods-recycled

    Scenario: No mod is
      When Anne surrenders to the Spanish navy
      And Anne rolls 1 skull
      Then the ruling does not cite merchants.surrender.mods-recycled

  @merchants.surrender.navy-weapons
  Rule: A navy confiscates every special weapon.

    Background:
      Given Anne is armed with chain shot

    Scenario: Confiscated
      Given the Spanish navy is attacking Anne
      When Anne surrenders to the Spanish navy
      And Anne rolls 1 skull
      Then Anne is not armed with chain shot

    Scenario: A pirate does not
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull
      Then Anne is armed with chain shot

  @merchants.surrender.navy-no-plunder
  Rule: A navy takes neither gold nor cargo.

    Scenario: Both stay aboard
      Given the Spanish navy is attacking Anne
      And Anne carries 2 rum
      When Anne surrenders to the Spanish navy
      And Anne rolls 1 skull
      Then Anne has 10 gold
      And Anne carries 2 rum

  @merchants.surrender.npc-truce
  Rule: That NPC stops scouting for the captain, until the captain has left the sea-zone.

    Background:
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull

    Scenario: Left in peace
      When the small pirate scouts for Anne
      Then the move is refused under merchants.surrender.npc-truce

    Scenario: Away and back
      When Anne sails to Nassau
      And Anne sails to Havana
      And the small pirate scouts for Anne
      And the small pirate rolls 1 skull
      Then the small pirate has found Anne

    Scenario: The truce goes down with the ship
      Given Marie is a French captain in a frigate
      And Marie is at sea off Havana
      And Marie is attacking the small pirate
      When Marie sinks the small pirate
      Then Anne has no truce with the small pirate

  @merchants.surrender.truce-in-port
  Rule: Going into its port is not leaving the sea-zone.

    Scenario: In and out of port
      When Anne surrenders to the small pirate
      And Anne rolls 1 skull
      And Anne enters port
      And Anne leaves port
      And the small pirate scouts for Anne
      Then the move is refused under merchants.surrender.npc-truce
