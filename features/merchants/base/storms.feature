Feature: Storms

  Background:
    Given a game of Merchants & Marauders
    And Anne is an English captain in a sloop
    And Anne is at sea off Nassau
    And Anne has Seamanship 3
    And Marie is a French captain in a flute
    And Marie is in port at Tortuga

  @merchants.base.event-storm
  Rule: For one round, a storm event damages the ships that are at sea. The card says how badly.

    Scenario: Caught at sea
      When a storm breaks
      And Anne takes 1 storm hit to masts
      Then Anne has 1 masts left

    Scenario: Safe in port
      When a storm breaks
      And Marie takes 1 storm hit to masts
      Then the move is refused under merchants.base.event-storm

    Scenario: A storm can sink a ship
      When a storm breaks
      And Anne takes 2 storm hits to hull
      Then Anne is dead

    Scenario: One storm to a round
      When round 1 begins
      And a storm breaks
      And a storm breaks
      Then the move is refused under merchants.base.event-storm

    Scenario: It blows over with the round
      When round 1 begins
      And a storm breaks
      And Anne ends the turn
      And Marie ends the turn
      Then no storm is raging
      When Anne takes 1 storm hit to masts
      Then the move is refused under merchants.base.event-storm

    Scenario: Naming a later round ends the earlier round's storm
      Given a game of Merchants & Marauders
      When Anne starts in Port Royal as an English captain in a sloop
      And Piet starts in Curaçao as a Dutch captain in a flute
      And round 1 begins
      And a storm breaks
      Given it is round 2
      Then no storm is raging

    Scenario: Naming the first round keeps a storm that was given before it
      Given a storm is raging
      And it is round 5
      Then a storm is raging

  @merchants.base.event-storm-action
  Rule: A captain whose turn begins at sea during a storm event loses [1] action.

    Scenario: A short turn at sea and a full one in port
      When round 1 begins
      And a storm breaks
      Then the turn has 2 actions left
      When Anne ends the turn
      Then the turn has 3 actions left

    Scenario: Later players lose theirs too
      Given Marie is at sea off Tortuga
      When round 1 begins
      And a storm breaks
      And Anne ends the turn
      Then the turn has 2 actions left

  @merchants.base.storm-token
  Rule: The weather module has a storm token, which lies in one sea-zone at a time.

    Scenario: The token comes and goes
      Then the storm token is off the board
      When the storm token moves to Havana
      And the storm token moves to Nassau
      Then the storm token is in Nassau

    Scenario: The token is not a storm event
      When the storm token moves to Nassau
      And round 1 begins
      Then the turn has 3 actions left

  @merchants.base.storm-effect @unconfirmed
  Rule: The storm token drifts with the wind. A captain at sea in its zone rolls Seamanship, and each skull saves [1] hit.

    Background:
      When the storm token moves to Nassau

    Scenario: One skull against three hits
      When Anne weathers 3 storm hits
      And Anne rolls skull, 2, 3
      Then Anne has 2 storm hits to take
      When Anne takes 1 storm hit to masts
      And Anne takes 1 storm hit to crew
      And Anne sails to Havana
      Then Anne is at sea off Havana
      And Anne has 1 crew left

    Scenario: Enough skulls save the ship from all harm
      When Anne weathers 1 storm hit
      And Anne rolls skull, skull, 3
      Then Anne has 0 storm hits to take

    Scenario: No sailing away from the hits
      When Anne weathers 1 storm hit
      And Anne rolls 1, 2, 3
      And Anne sails to Havana
      Then the move is refused under merchants.base.storm-effect

    Scenario: No more hits than got through
      When Anne weathers 2 storm hits
      And Anne rolls skull, 2, 3
      And Anne takes 2 storm hits to masts
      Then the move is refused under merchants.base.storm-effect

    Scenario: The next zone is calm
      When the storm token moves to Havana
      And Anne weathers 1 storm hit
      Then the move is refused under merchants.base.storm-effect

    Scenario: A port shelters from the token
      When the storm token moves to Tortuga
      And Marie weathers 1 storm hit
      Then the move is refused under merchants.base.storm-effect

  @merchants.base.storm-favor @unconfirmed
  Rule: A captain may spend a favor for help against a storm. What it buys is settled on the board.

    Scenario: A favor in foul weather
      When a storm breaks
      And Anne spends a favor against the storm
      Then the move is allowed

    Scenario: No storm, no favor
      When Anne spends a favor against the storm
      Then the move is refused under merchants.base.storm-favor

    Scenario: The favor is used up
      Given Anne has 2 plain favors
      When a storm breaks
      And Anne spends a favor against the storm
      Then Anne has 1 plain favor
