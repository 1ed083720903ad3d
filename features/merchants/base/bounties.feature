Feature: Bounties in the base game

  Background:
    Given a game of Merchants & Marauders
    And Anne is an English captain in a sloop
    And Marie is a French captain in a flute
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And Anne has found Marie

  @merchants.base.bounty-gain
  Rule: Attacking a non-pirate brings [1] bounty from the victim's nation.

    Scenario: The victim's nation answers, not the sea-zone's
      When Anne attacks Marie
      Then Anne has 1 French bounty
      And Anne has 0 Spanish bounties
      And Marie has 0 English bounties

    Scenario: Attacking a pirate brings none
      When Marie earns 1 Dutch bounty
      And Anne attacks Marie
      Then Anne has 0 French bounties
      And Anne is not a pirate

  @merchants.base.bounty-player-defeat @unconfirmed
  Rule: Going on to defeat the non-pirate whom you attacked brings [1] more bounty.
    An accepted surrender is a defeat.

    Scenario: A surrender on any terms brings it
      Given a game of Merchants & Marauders with Surrender
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is attacking Marie
      When Marie surrenders to Anne, who takes nothing
      Then Anne has 1 French bounty

    Scenario: A pirate's pardon in mid-battle does not put her attacker in the wrong
      When Marie earns 1 Dutch bounty
      And Anne attacks Marie
      And Marie is pardoned by the Netherlands
      And Anne sinks Marie
      Then Anne has 0 French bounties

    Scenario: Two bounties for attacking and winning
      When Anne attacks Marie
      And Anne sinks Marie
      Then Anne has 2 French bounties

    Scenario: The defender gets none for winning
      Given Anne is attacking Marie
      When Marie sinks Anne
      Then Marie has 0 English bounties

  @merchants.base.bounty-pirate
  Rule: Any bounty makes its holder a pirate.

    Scenario: A bounty from a card is enough
      When Anne gains 1 Dutch bounty
      Then Anne is a pirate

    Scenario: A starting bounty is enough
      When Piet starts in Curaçao as a Dutch captain in a sloop, with 1 Spanish bounty
      Then Piet is a pirate

    Scenario: Where a bounty means a pirate, stating the bounty is enough
      Given a game of Merchants & Marauders
      And Piet is a Dutch captain in a flute
      And Piet has 2 French bounties
      Then Piet is a pirate

    Scenario: So is stating one that was earned
      Given Anne has earned 1 Dutch bounty
      Then Anne is a pirate

    Scenario: Stating that the last bounty is gone ends the piracy
      Given Anne has 2 French bounties
      And Anne has 1 Dutch bounty
      And Anne has 0 French bounties
      Then Anne is a pirate
      Given Anne has 0 Dutch bounties
      Then Anne is not a pirate

    Scenario: A captain who is said to be no pirate has no bounty
      Given Anne has 2 French bounties
      And Anne is not a pirate
      Then Anne has 0 French bounties

  @merchants.base.bounty-cap @unconfirmed
  Rule: One nation puts at most [5] bounties on a captain.

    Scenario Outline: Up to the limit and no further
      When Anne earns <before> French bounties
      And Anne attacks Marie
      Then Anne has 5 French bounties

      Examples:
        | before |
        | 4      |
        | 5      |

  @merchants.base.bounty-pardon @unconfirmed
  Rule: A pardon, from a card or a missionary, clears one nation's bounties.
    A captain with none left is no longer a pirate.

    Background:
      When Anne earns 2 Dutch bounties

    Scenario: The last bounties go
      When Anne is pardoned by the Netherlands
      Then Anne has 0 Dutch bounties
      And Anne is not a pirate

    Scenario: Another nation still wants her
      When Anne earns 1 Spanish bounty
      And Anne is pardoned by the Netherlands
      Then Anne has 1 Spanish bounty
      And Anne is a pirate

  @merchants.base.bounty-reward
  Rule: A nation rewards whoever defeats a pirate that it wants.
    It pays nothing to a captain that it also wants, or whose nation it is at war with.

    Background:
      When Marie earns 1 Spanish bounty

    Scenario: Spain pays for its pirate
      When Anne attacks Marie
      And Anne sinks Marie
      Then Anne has 15 gold

    Scenario: Spain does not pay a captain it wants
      When Anne earns 1 Spanish bounty
      And Anne attacks Marie
      And Anne sinks Marie
      Then Anne has 10 gold

    Scenario: Spain does not pay an enemy
      Given England and Spain are at war
      When Anne attacks Marie
      And Anne sinks Marie
      Then Anne has 10 gold

  @merchants.base.bounty-reward-amount @unconfirmed
  Rule: The reward is [5] gold a bounty, from the one nation that the winner picks.

    Scenario: The best offer is taken
      When Marie earns 1 Dutch bounty
      And Marie earns 3 Spanish bounties
      And Anne attacks Marie
      And Anne sinks Marie
      Then Anne has 25 gold
