Feature: Escort: standing in for the attacker

  Background:
    Given a game of Merchants & Marauders with Simultaneous Turns, Escort and Battle Overhaul
    And Anne is an English captain in a sloop
    And Marie is a French captain in a flute
    And Piet is a Dutch captain in a frigate
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And Piet is at sea off Havana
    And Anne has found Marie

  @merchants.escort.scouter-needs-overhaul
  Rule: The captain who did the scouting can be escorted only in a game with Battle Overhaul.

    Scenario: Without it
      Given a game of Merchants & Marauders with Simultaneous Turns and Escort
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Piet is a Dutch captain in a frigate
      And Anne is at sea off Havana
      And Piet is at sea off Havana
      And Anne is attacking Marie
      When Piet escorts Anne in the attack
      Then the move is refused under merchants.escort.scouter-needs-overhaul

  @merchants.escort.escort-scouter
  Rule: Another player in the sea-zone may give up a ready wait or visit token to escort a captain who has found a
    player or an NPC, and so fight that battle for him.

    Scenario: The frigate does the fighting
      Given Piet has a wait token ready
      When Anne attacks Marie
      And Piet escorts Anne in the attack
      Then Piet is attacking Marie
      And Piet has no token ready
      And Piet has 1 French bounty

    Scenario: With a move token
      Given Piet has a move token ready
      When Anne attacks Marie
      And Piet escorts Anne in the attack
      Then the move is refused under merchants.escort.escort-scouter

    Scenario: In a round, against a naval ship
      Given Anne has found nobody
      And Anne has Scouting 2
      And the Spanish navy is at sea off Havana
      When round 2 begins
      And Anne lays a scout token
      And Marie lays a move token
      And Piet lays a visit token
      And Anne scouts for the Spanish navy
      And Anne rolls 1 skull
      And Anne attacks the Spanish navy
      And Piet escorts Anne in the attack
      And Piet sinks the Spanish navy
      Then Piet has 1 glory
      And Piet has 2 Spanish bounties
      And Anne has 0 glory
      And Anne has 1 Spanish bounty

    Scenario: After a surprise attack, the broadside is still the scouter's
      Given a game of Merchants & Marauders with Simultaneous Turns, Escort, Piracy 2.0, Free Trade, Battle Overhaul and Surprise Attack
      And Anne is an English captain in a flute
      And Jack is a Dutch captain in a frigate
      And Marie is a French captain in a sloop
      And Anne is at sea off Havana
      And Jack is at sea off Havana
      And Marie is at sea off Havana
      And Marie has found Anne
      When Marie trades with Anne
      And Marie gives 1 gold to Anne
      And the tokens show Shoot for Marie and Flee for Anne
      And Jack escorts Marie in the attack
      And Jack shoots
      Then the move is refused under merchants.base.combat-round
      When Marie rolls 2
      Then Anne has 1 damage to masts
      When Jack boards
      Then the move is refused under merchants.base.combat-first-round

  @merchants.escort.scouter-consent
  Rule: A captain who did the scouting is escorted only if he is willing.

    Scenario: She fights alone unless the escort is entered
      When Anne attacks Marie
      Then Anne is attacking Marie
      When Piet escorts Anne in the attack
      Then the ruling cites merchants.escort.scouter-consent

  @merchants.escort.scouter-after-cancelling
  Rule: To escort a captain who did the scouting, a wait token that was already taken back to cancel the action serves
    as well.

    Scenario: A cancelled wait
      Given Piet has cancelled a wait
      When Anne attacks Marie
      And Piet escorts Anne in the attack
      Then Piet is attacking Marie

  @merchants.escort.target-lookout
  Rule: A captain who did the scouting cannot be escorted against a target who has a Lookout.

    Scenario: The Lookout sees the second sail
      Given Marie has a Lookout
      When Anne attacks Marie
      And Piet escorts Anne in the attack
      Then the move is refused under merchants.escort.target-lookout
