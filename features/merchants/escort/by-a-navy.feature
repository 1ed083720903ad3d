Feature: Escort: calling on a naval ship

  Background:
    Given a game of Merchants & Marauders with Simultaneous Turns, Escort, Piracy 2.0 and Favors 2.0
    And Anne is an English captain in a flute
    And Marie is a French captain in a sloop
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And the English navy is at sea off Havana
    And the Spanish navy is at sea off Havana
    And Marie has found Anne

  @merchants.escort.demand-requires-favors
  Rule: An escort can be demanded of a naval ship only in a game with Favors 2.0.

    Scenario: Without Favors 2.0
      Given a game of Merchants & Marauders with Simultaneous Turns and Escort
      And Anne is an English captain in a flute
      And Marie is a French captain in a sloop
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And the English navy is at sea off Havana
      And Marie has found Anne
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then the move is refused under merchants.escort.demand-requires-favors
      When Anne plays the Escort card on the English navy
      Then Marie is attacking the English navy

  @merchants.escort.demand
  Rule: A captain under attack may call on a naval ship in the same sea-zone to do the fighting.

    Scenario: The navy sinks the pirate
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then Marie is attacking the English navy
      When the English navy sinks Marie
      Then Marie is dead
      And Anne has 0 glory

    Scenario: A navy one sea-zone away
      Given the English navy is at sea off Nassau
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then the move is refused under merchants.escort.demand

    Scenario: Against an NPC pirate, by the outcome
      Given the small pirate is at sea off Havana
      And the small pirate has found Anne
      When the small pirate attacks Anne
      And Anne demands escort from the English navy
      Then the small pirate is attacking the English navy
      When the English navy sinks the small pirate
      Then the small pirate is not in play
      And there is no battle
      And Anne has 0 glory
      And Anne has 10 gold

    Scenario: A navy fights an NPC pirate in her place
      Given a game of Merchants & Marauders with Escort, Simultaneous Turns, Favors 2.0, Piracy 2.0 and Surrender
      And Marie is a French captain in a flute
      And Anne is an English captain in a sloop
      And Anne is in port at Trinidad
      And Marie is at sea off Havana
      And the French navy is at sea off Havana
      And the small pirate is at sea off Nassau
      And the small pirate has 1 Spanish bounty
      And the small pirate is at sea off Havana
      And the small pirate has Scouting 2
      And the small pirate has Seamanship 2
      And the French navy has Seamanship 2
      When round 2 begins
      And Marie lays a wait token
      And Anne lays a port token
      And Anne passes
      Given the small pirate has found Marie
      When the small pirate attacks Marie
      And Marie demands escort from the French navy
      Then the move is allowed
      And Marie has no token ready
      When the French navy shoots
      And the small pirate shoots
      Then the French navy has 2 dice to roll

    Scenario: Against an NPC pirate, with the dice to the end
      Given the small pirate is at sea off Havana
      And the small pirate has found Anne
      And the small pirate has Seamanship 2
      And the English navy has Seamanship 2
      When the small pirate attacks Anne
      And Anne demands escort from the English navy
      And the small pirate shoots
      And the English navy shoots
      And the English navy rolls 1 skull
      And the small pirate rolls 0 skulls
      And the English navy rolls 4, 4, 4
      Then the small pirate is not in play
      And there is no battle
      And Anne has 0 glory

    Scenario: The pirate who beats the navy has had its battle
      Given the small pirate is at sea off Havana
      And the small pirate has found Anne
      When the small pirate attacks Anne
      And Anne demands escort from the English navy
      And the small pirate kills the English navy in crew combat
      Then the English navy is not in play
      When the small pirate attacks Anne
      Then the move is refused

    Scenario: Both NPCs go down
      Given the small pirate is at sea off Havana
      And the small pirate has found Anne
      When the small pirate attacks Anne
      And Anne demands escort from the English navy
      And the small pirate and the English navy sink each other
      Then the English navy is not in play
      And the small pirate is not in play

    Scenario: Not even the referee can call an escort where there is no battle
      When Anne demands escort from the English navy anyway
      Then the move is refused under merchants.base.combat-round

  @merchants.escort.demand-against-pirates
  Rule: A naval ship gives protection only against a pirate.

    Scenario: Against an enemy's navy
      Given England and Spain are at war
      And the Spanish navy has found Anne
      When the Spanish navy attacks Anne
      And Anne demands escort from the English navy
      Then the move is refused under merchants.escort.demand-against-pirates

  @merchants.escort.demand-not-hunted
  Rule: A naval ship does not protect a captain for whom it would scout, on whatever ground.

    Background:
      Given Anne has 1 Spanish favor

    Scenario: An enemy in war
      Given England and Spain are at war
      When Marie attacks Anne
      And Anne demands escort from the Spanish navy
      Then the move is refused under merchants.escort.demand-not-hunted

    Scenario: A smuggler
      Given Anne carries 1 contraband
      When Marie attacks Anne
      And Anne demands escort from the Spanish navy
      Then the move is refused under merchants.escort.demand-not-hunted

    Scenario: A smuggler whose contraband is hidden
      Given Anne carries 1 contraband
      And Anne is fitted with a smuggler's hold
      When Marie attacks Anne
      And Anne demands escort from the Spanish navy
      Then Marie is attacking the Spanish navy

  @merchants.escort.dump-contraband
  Rule: The captain may throw visible contraband overboard while making the demand.

    Scenario: Only what can be seen goes
      Given Anne carries 3 contraband
      And Anne is fitted with a smuggler's hold
      When Marie attacks Anne
      And Anne dumps the contraband and demands escort from the English navy
      Then Marie is attacking the English navy
      And Anne carries 1 contraband

    Scenario: With the Escort card too
      Given Anne carries 2 contraband
      When Marie attacks Anne
      And Anne dumps the contraband and plays the Escort card on the English navy
      Then Marie is attacking the English navy
      And Anne carries 0 contraband

  @merchants.escort.demand-no-bounty
  Rule: A naval ship does not protect a captain with a bounty from its nation.

    Background:
      Given Anne gains 1 Spanish bounty
      And Anne has 1 Spanish favor

    Scenario: The nation that wants her
      When Marie attacks Anne
      And Anne demands escort from the Spanish navy
      Then the move is refused under merchants.escort.demand-no-bounty

    Scenario: Another nation
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then Marie is attacking the English navy

  @merchants.escort.demand-needs-token
  Rule: The demand takes a wait or visit token that is ready.

    Scenario: A move token
      Given Anne has a move token ready
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then the move is refused under merchants.escort.demand-needs-token

    Scenario: A visit token
      Given Anne has a visit token ready
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then Marie is attacking the English navy

  @merchants.escort.demand-spends-action
  Rule: The captain takes the token back and loses its action, and the naval ship fights.

    Scenario: The wait is gone
      Given Anne has a wait token ready
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then Anne has no token ready

  @merchants.escort.attacker-still-bounty
  Rule: The pirate keeps the bounty for attacking the captain, though it is the naval ship that fights.

    Scenario: An English bounty for a fight with Spain
      Given Anne has 1 Spanish favor
      When Marie attacks Anne
      And Anne demands escort from the Spanish navy
      Then Marie has 1 English bounty
      And Marie has 0 Spanish bounties

  @merchants.escort.foreign-navy-favor
  Rule: Another nation's naval ship costs [1] favor of that nation. That of the captain's own nation costs none.

    Scenario: A foreign navy
      Given Anne has 2 Spanish favors
      When Marie attacks Anne
      And Anne demands escort from the Spanish navy
      Then Anne has 1 Spanish favor

    Scenario: A foreign navy that owes her nothing
      When Marie attacks Anne
      And Anne demands escort from the Spanish navy
      Then the move is refused under merchants.favors.by-nation

    Scenario: Her own navy
      Given Anne has 2 English favors
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then Anne has 2 English favors

  @merchants.escort.after-cancelling
  Rule: A captain who has taken back a wait token to cancel the action can still be escorted.

    Scenario: A cancelled wait
      Given Anne has cancelled a wait
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then Marie is attacking the English navy

  @merchants.escort.token-used
  Rule: A captain who has put another token in place of a wait, or has made the visit, can demand no escort.

    Scenario: Another token lies face down
      Given Anne has a move token face down
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then the move is refused under merchants.escort.token-used

    Scenario: A visit token in place of a wait
      Given Marie has found nobody
      And Marie has Scouting 1
      When round 2 begins
      And Anne lays a wait token
      And Marie lays a wait token
      And Anne lays a visit token
      And Marie lays a scout token
      And Marie scouts for Anne
      And Marie rolls skull
      And Marie attacks Anne
      And Anne demands escort from the English navy
      Then the move is refused under merchants.escort.token-used

  @merchants.escort.privateer-countrymen
  Rule: The naval ship of a privateer's nation does not help the captain whom that privateer attacks.

    Background:
      Given Marie is a privateer for Spain
      And Anne has 1 Spanish favor

    Scenario: The privateer's navy
      When Marie attacks Anne
      And Anne demands escort from the Spanish navy
      Then the move is refused under merchants.escort.privateer-countrymen

    Scenario: Another navy
      When Marie attacks Anne
      And Anne demands escort from the English navy
      Then Marie is attacking the English navy

  @merchants.escort.card-no-token
  Rule: The Escort glory card calls a naval ship with no token, if the ship neither seeks nor wants the captain.

    Scenario: The card costs no action and no favor
      Given Anne has a move token ready
      When Marie attacks Anne
      And Anne plays the Escort card on the Spanish navy
      Then Marie is attacking the Spanish navy
      And Anne has a move token ready
      And Anne has 0 glory cards

    Scenario: The card does not hide contraband
      Given Anne carries 1 contraband
      When Marie attacks Anne
      And Anne plays the Escort card on the Spanish navy
      Then the move is refused under merchants.escort.demand-not-hunted

    Scenario: The card, read as still costing the favor
      Given the table reads merchants.escort.card-favor as favor-still-due
      And Anne has 1 Spanish favor
      When Marie attacks Anne
      And Anne plays the Escort card on the Spanish navy
      Then Anne has 0 Spanish favors

  @merchants.escort.card-non-pirates
  Rule: A pirate cannot play the Escort card.

    Scenario: A pirate under attack
      Given Anne earns 1 Dutch bounty
      When Marie attacks Anne
      And Anne plays the Escort card on the English navy
      Then the move is refused under merchants.escort.card-non-pirates

    Scenario: Even one whom a card lets ask a navy that hunts her
      Given Anne earns 1 Dutch bounty
      And Marie earns 1 Dutch bounty
      And Anne is exempt from merchants.escort.demand-not-hunted
      When Marie attacks Anne
      And Anne plays the Escort card on the English navy
      Then the move is refused under merchants.escort.card-non-pirates

  @merchants.escort.card-with-bounties
  Rule: A non-pirate with bounties may play the card, but only on the ship of a nation that gave none of them.

    Background:
      Given Anne gains 1 Spanish bounty

    Scenario: A nation with no bounty on her
      When Marie attacks Anne
      And Anne plays the Escort card on the English navy
      Then Marie is attacking the English navy

    Scenario: The nation with the bounty
      When Marie attacks Anne
      And Anne plays the Escort card on the Spanish navy
      Then the move is refused under merchants.escort.card-with-bounties
