Feature: Evil Stevie's Pirate Game: encounters and battles

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne joins the campaign
    And Marie joins the campaign
    Given Anne is at sea
    And Marie is at sea
    And Anne sails a Class 2 ship
    And Marie sails a Class 2 ship
    And Anne has 10 seamen

  @stevie.encounters.roll
  Rule: The referee rolls for encounters, and tells each player what is in view.

    Scenario: A sail
      When Anne sights a Class 2 merchant
      Then Anne has a sail in sight
      And Marie has nothing in sight

    Scenario: Her guns are noted, and her Class is asked for when it matters
      When Anne sights a Class 2 merchant with 1 gun
      Then the enemy of Anne has 1 cannon
      When Anne sights a Navy ship
      And Anne sights a merchant
      And the victim gives in to Anne
      Given the enemy of Anne is of Class 3
      When Anne keeps the ship
      Then prize 1 of Anne is of Class 3

    Scenario: A ship that is known by her type
      Given a frigate is of Class 4
      When Anne sights a merchant brig
      Then the enemy of Anne is of Class 2
      When Anne sights a Navy frigate
      Then the enemy of Anne is of Class 4

  @stevie.encounters.surrender
  Rule: The referee may have a plainly weaker victim yield without a fight.

    Scenario: She strikes
      When Anne sights a Class 2 merchant
      And the victim gives in to Anne
      Then Anne has a beaten ship alongside
      And Anne is at sea

  @stevie.encounters.to-battle
  Rule: An encounter that needs a fight goes to a Combat Referee, and the player takes the ship to the floor.

    Scenario: She runs out her guns
      When Anne sights a Class 2 merchant
      And the ship shows fight against Anne
      Then Anne is in battle

    Scenario: An island shows fight, and its loot is no ship for wages
      When Anne sights an island
      And Anne attacks the enemy
      Then Anne is in battle
      When Anne wins the battle
      And the referee draws coin worth 300 gold for Anne
      And Anne keeps the ship under a seaman
      Then the move is refused
      When Anne loots the ship
      And the referee finds the tale of Anne heroic
      And Anne puts in at a friendly port
      Then Anne has 300 gold
      And Anne owes 30 gold in wages
      And Anne has Reputation 0

  @stevie.turns.battle-triggers
  Rule: There is a battle when a victim resists, the Navy catches a pirate, or pirates attack one another.

    Scenario: Pirate against pirate
      When Anne attacks Marie
      Then Anne is in battle
      And Marie is in battle

    Scenario: Caught by the Navy
      When Anne sights a Class 4 Navy ship
      And the ship shows fight against Anne
      Then Anne is in battle

  @stevie.referees.enemy-control
  Rule: An enemy that fights is played by a Combat Referee, or by an idle player whom he enlists.

    Scenario: An idle player
      When Anne sights a Class 2 merchant
      And the ship shows fight against Anne
      Then the enemy of Anne is played by a Combat Referee
      When Marie plays the enemy of Anne
      Then the enemy of Anne is played by Marie

  @stevie.turns.others-play-on
  Rule: Only those in a battle stop making campaign moves.

    Scenario: One fights and one sails
      When Anne sights a Class 2 merchant
      And the ship shows fight against Anne
      And Marie sails on
      Then the move is allowed
      When Anne sails on
      Then the move is refused under stevie.turns.others-play-on

  @stevie.turns.resume-after-combat
  Rule: The survivors of a battle go back to the campaign.

    Scenario: A victory
      When Anne sights a Class 2 merchant
      And the ship shows fight against Anne
      And Anne wins the battle
      Then Anne is at sea
      And Anne has a beaten ship alongside

    Scenario: Two pirates part
      When Anne attacks Marie
      And Anne breaks off the battle
      Then Anne is at sea
      And Marie is at sea

    Scenario: A rival's ship is taken, with her guns and her damage
      Given Marie has 2 cannon
      When Anne attacks Marie
      And Marie takes 4 hits to the hull
      And Anne wins the battle
      And Anne plunders Marie
      And Anne takes the ship of Marie under a seaman
      Then prize 1 of Anne has 2 cannon
      And prize 1 of Anne has 4 hull hits to pay for
      And Anne has taken 1 prize
      And Marie sails a Class 0 ship
      And Marie has Reputation 0

  @stevie.turns.open-positions
  Rule: Every player may see where the others are.

    Scenario: No secret
      When Anne looks for Marie
      Then the move is allowed

  @stevie.turns.shared-clock
  Rule: Combat and the campaign share their turns. One turn is a day at large, or some minutes of a fight.

    Scenario: A day for one, minutes for the other
      When Anne sights a Class 2 merchant
      And the ship shows fight against Anne
      And a turn passes
      Then Anne has fought 1 combat turn
      And Anne has spent 0 days at large
      And Marie has spent 1 day at large

    Scenario: Three days at once
      When 3 turns pass
      Then Marie has spent 3 days at large

  @stevie.turns.no-joining-battles
  Rule: No ship can sail into a battle that has begun.

    Scenario: Too late to join
      When Anne sights a Class 2 merchant
      And the ship shows fight against Anne
      And Marie attacks Anne
      Then the move is refused under stevie.turns.no-joining-battles

  @stevie.turns.separate-battle-area
  Rule: A battle may be lifted to another part of the floor and fought out there.

    Scenario: Out of the way
      When Anne sights a Class 2 merchant
      And the ship shows fight against Anne
      And the battle of Anne moves to another area
      Then Anne fights in another area

  @stevie.turns.sail-through
  Rule: Other ships may pass straight through a battle. One that would stop inside it is blown just clear.

    Scenario: Through the smoke
      When Anne sights a Class 2 merchant
      And the ship shows fight against Anne
      And Marie sails across the battle of Anne
      Then Marie is at sea

  @stevie.turns.autopilot
  Rule: The referee may send an absent player's ship straight to the nearest port.

    Scenario: Gone to dinner
      When Anne goes on autopilot to a friendly port
      Then Anne is in port

    Scenario: The ship is waiting in port when he is back
      When Anne goes on autopilot to a friendly port
      And Anne leaves the game
      And Anne comes back
      Then Anne is in port
      And Anne owes 30 gold in wages

  @stevie.ports.hostile
  Rule: No pirate puts in at a British or a Spanish base.

    Scenario: Neither base
      When Anne puts in at a British port
      Then the move is refused under stevie.ports.hostile
      When Anne puts in at a Spanish port
      Then the move is refused under stevie.ports.hostile

  @stevie.ports.neutral
  Rule: A pirate who talks a neutral port round may refit and recruit there, unless piracy nearby has been too bloody.

    Scenario: Smooth talk
      Given the Sutler sells a recruit for 0 gold
      When Anne puts in at a neutral port
      And Anne hires 1 seaman
      Then the move is refused under stevie.ports.neutral
      When Anne talks the port round
      And Anne hires 1 seaman
      Then Anne has 11 seamen
