Feature: Escort: a player steps in

  Background:
    Given a game of Merchants & Marauders with Simultaneous Turns, Escort, Piracy 2.0 and Favors 2.0
    And Anne is an English captain in a flute
    And Jack is a Dutch captain in a frigate
    And Marie is a French captain in a sloop
    And Anne is at sea off Havana
    And Jack is at sea off Havana
    And Marie is at sea off Havana
    And Marie has found Anne

  @merchants.escort.requires-turns
  Rule: Escort is played only together with Simultaneous Turns.

    Scenario: Escort alone
      When a game of Merchants & Marauders with Escort
      Then the move is refused under merchants.escort.requires-turns

  @merchants.escort.step-in
  Rule: As a battle begins, a third player in the sea-zone may give up a wait or visit token to fight for the defender.

    Scenario: A wait token
      Given Jack has a wait token ready
      When Marie attacks Anne
      And Jack escorts Anne
      Then Marie is attacking Jack
      And Jack has no token ready
      When Marie sinks Jack
      Then Anne is alive

    Scenario: A visit token, against an NPC
      Given Jack has a visit token ready
      And the small pirate is at sea off Havana
      And the small pirate has found Anne
      When the small pirate attacks Anne
      And Jack escorts Anne
      Then the small pirate is attacking Jack

    Scenario: Any other token
      Given Jack has a move token ready
      When Marie attacks Anne
      And Jack escorts Anne
      Then the move is refused under merchants.escort.step-in

    Scenario: From the port
      Given Jack is in port at Havana
      When Marie attacks Anne
      And Jack escorts Anne
      Then the move is refused under merchants.escort.step-in

    Scenario: A cancelled wait serves
      Given Jack has cancelled a wait
      When Marie attacks Anne
      And Jack escorts Anne
      Then Marie is attacking Jack

    Scenario: A cancelled wait, read narrowly
      Given the table reads merchants.escort.cancelled-token as listed-cases-only
      And Jack has cancelled a wait
      When Marie attacks Anne
      And Jack escorts Anne
      Then the move is refused under merchants.escort.step-in

    Scenario: Against a surprise attack, the escort takes the broadside
      Given a game of Merchants & Marauders with Simultaneous Turns, Escort, Piracy 2.0, Free Trade and Surprise Attack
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
      And Jack escorts Anne
      And Marie rolls 2
      Then Marie is attacking Jack
      And Jack has 1 damage to masts
      And Anne has 0 damage to masts

    Scenario: With Epic Battles the target stays, and takes it
      Given a game of Merchants & Marauders with Simultaneous Turns, Escort, Piracy 2.0, Free Trade, Epic Battles and Surprise Attack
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
      And Jack escorts Anne
      And Marie rolls 2
      Then Jack is in the battle
      And Anne has 1 damage to masts
      And Jack has 0 damage to masts

    Scenario: An escort with a Lookout is not surprised
      Given a game of Merchants & Marauders with Simultaneous Turns, Escort, Piracy 2.0, Free Trade and Surprise Attack
      And Anne is an English captain in a flute
      And Jack is a Dutch captain in a frigate
      And Marie is a French captain in a sloop
      And Anne is at sea off Havana
      And Jack is at sea off Havana
      And Marie is at sea off Havana
      And Marie has found Anne
      And Jack has a Lookout
      When Marie trades with Anne
      And Marie gives 1 gold to Anne
      And the tokens show Shoot for Marie and Flee for Anne
      And Jack escorts Anne
      Then Marie has 0 hits to locate
      And Marie has 2 English bounties

  @merchants.escort.permission
  Rule: It is for the captain under attack to accept an escort. Enter one only if that player agrees.

    Scenario: Without an escort the defender fights
      Given Jack has a wait token ready
      When Marie attacks Anne
      Then Marie is attacking Anne

    Scenario: Only the defender can accept one
      When Marie attacks Anne
      And Jack escorts Marie
      Then the move is refused under merchants.escort.permission

  @merchants.escort.bounty-first
  Rule: The bounty for the attack is given before an escort steps in, and it stands.

    Scenario: The defender's nation, and not the escort's
      When Marie attacks Anne
      And Jack escorts Anne
      Then Marie has 1 English bounty
      And Marie has 0 Dutch bounties

  @merchants.escort.escorted-pays
  Rule: The escorted player's own wait or visit token may be given up in place of the escort's.

    Scenario: The escort keeps his action
      Given Anne has a visit token ready
      And Jack has a move token ready
      When Marie attacks Anne
      And Jack escorts Anne, who gives up the token
      Then Marie is attacking Jack
      And Anne has no token ready
      And Jack has a move token ready

    Scenario: The defender has no such token
      Given Anne has a move token ready
      When Marie attacks Anne
      And Jack escorts Anne, who gives up the token
      Then the move is refused under merchants.escort.escorted-pays

  @merchants.escort.escort-bounty
  Rule: For bounties, the escort counts as having attacked the attacker.

    Scenario: Shielding a pirate from an honest captain
      Given Anne earns 1 Spanish bounty
      When Marie attacks Anne
      And Jack escorts Anne
      Then Jack has 1 French bounty
      And Jack is a pirate
      When Jack sinks Marie
      Then Jack has 2 French bounties

    Scenario: Shielding a pirate from a navy
      Given Anne earns 1 Spanish bounty
      And the Spanish navy is at sea off Havana
      And the Spanish navy has found Anne
      When the Spanish navy attacks Anne
      And Jack escorts Anne
      Then Jack has 1 Spanish bounty

    Scenario: An attacker who has just turned pirate is fair game
      When Marie attacks Anne
      And Jack escorts Anne
      And Jack sinks Marie
      Then Jack has 0 French bounties
      And Jack is not a pirate

    Scenario: The attacker earns none for sinking an escort who picked the fight
      When Marie attacks Anne
      And Jack escorts Anne
      And Marie sinks Jack
      Then Marie has 1 English bounty
      And Marie has 0 Dutch bounties

  @merchants.escort.escort-traitor
  Rule: For the pirate treaty too, the escort counts as having attacked the attacker.

    Scenario: A pirate stands against a pirate
      Given Jack earns 1 Spanish bounty
      When Marie attacks Anne
      And Jack escorts Anne
      Then Jack is a traitor
      And Marie is not a traitor

    Scenario: A pirate stands against an NPC pirate
      Given Jack earns 1 Spanish bounty
      And the small pirate is at sea off Havana
      And the small pirate has found Anne
      When the small pirate attacks Anne
      And Jack escorts Anne
      Then Jack is a traitor

    Scenario: An honest escort breaks no treaty
      When Marie attacks Anne
      And Jack escorts Anne
      Then Jack is not a traitor

  @merchants.escort.escort-npc
  Rule: A player may escort any NPC in the same way.

    Scenario: The treasure galleon
      Given the treasure galleon is at sea off Havana
      And Marie has found the treasure galleon
      And Jack has a wait token ready
      When Marie attacks the treasure galleon
      And Jack escorts the treasure galleon
      Then Marie is attacking Jack
      And Jack has no token ready

    Scenario: An NPC that nobody is attacking
      Given the treasure galleon is at sea off Havana
      When Marie attacks Anne
      And Jack escorts the treasure galleon
      Then the move is refused under merchants.escort.permission

  @merchants.escort.lookout
  Rule: No escort, by a player or an NPC, can be used against an attacker with a Lookout.

    Background:
      Given Marie has a Lookout

    Scenario: A player
      When Marie attacks Anne
      And Jack escorts Anne
      Then the move is refused under merchants.escort.lookout

    Scenario: A naval ship
      Given the English navy is at sea off Havana
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then the move is refused under merchants.escort.lookout

    Scenario: A Lookout with no crew does not work
      Given Marie has 2 damage to crew
      When Marie attacks Anne
      And Jack escorts Anne
      Then Marie is attacking Jack

  @merchants.escort.navy-favor
  Rule: With Favors 2.0, escorting a naval ship earns its nation's favor. This and the favor for defending it are one.

    Scenario: Standing in for a navy
      Given the Spanish navy is at sea off Havana
      And Marie has found the Spanish navy
      When Marie attacks the Spanish navy
      And Jack escorts the Spanish navy
      Then Jack has 1 Spanish favor

    Scenario: The treasure galleon is no naval ship
      Given the treasure galleon is at sea off Havana
      And Marie has found the treasure galleon
      When Marie attacks the treasure galleon
      And Jack escorts the treasure galleon
      Then Jack has 0 Spanish favors
