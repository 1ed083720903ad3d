Feature: Piracy 2.0: the pirate treaty

  Background:
    Given a game of Merchants & Marauders with Piracy 2.0
    And Anne is an English captain in a sloop
    And Marie is a French captain in a flute
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And Anne has found Marie
    When Marie earns 1 Dutch bounty

  @merchants.piracy.break-treaty
  Rule: A pirate who attacks another member of the pirate treaty gets a pirate bounty, and is a traitor.

    Scenario: Pirate attacks pirate
      When Anne earns 1 Spanish bounty
      And Anne attacks Marie
      Then Anne is a traitor
      And Anne has 1 pirate bounty
      And Anne has 0 French bounties
      And Marie is not a traitor

    Scenario: A non-pirate is not bound by the treaty
      When Anne attacks Marie
      Then Anne is not a traitor

    Scenario: A traitor is outside the treaty
      Given Marie is a traitor
      When Anne earns 1 Spanish bounty
      And Anne attacks Marie
      Then Anne is not a traitor

    Scenario: A traitor is still inside it, if read that way
      Given the table reads merchants.piracy.treaty-members as all-pirates
      And Marie is a traitor
      When Anne earns 1 Spanish bounty
      And Anne attacks Marie
      Then Anne is a traitor

    Scenario: The base game has no treaty
      Given a game of Merchants & Marauders
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne has found Marie
      When Marie earns 1 Dutch bounty
      And Anne earns 1 Spanish bounty
      And Anne attacks Marie
      Then Anne is not a traitor

  @merchants.piracy.traitor-no-reward
  Rule: Nobody pays a reward for a pirate bounty.

    Background:
      Given Marie is a traitor

    Scenario: Only the national bounty is paid for
      When Anne attacks Marie
      And Anne sinks Marie
      Then Anne has 15 gold

    Scenario: A traitor with no other bounty is worth nothing
      When Marie is pardoned by the Netherlands
      And Anne attacks Marie
      And Anne sinks Marie
      Then Anne has 10 gold
      And Anne has 1 glory

  @merchants.piracy.traitor-no-pardon
  Rule: No pardon lifts a pirate bounty.

    Background:
      Given Marie is a traitor

    Scenario: Pardoned by everyone, and still a pirate
      When Marie is pardoned by the Netherlands
      Then Marie has 0 Dutch bounties
      And Marie is a traitor
      And Marie is a pirate

    Scenario: Still a traitor but no pirate, if read that way
      Given the table reads merchants.piracy.traitor-redemption as national-only
      When Marie is pardoned by the Netherlands
      Then Marie is a traitor
      And Marie is not a pirate

    Scenario: It dies with the captain
      When Marie dies
      And Marie starts in Tortuga as a French captain in a flute
      Then Marie is not a traitor

    Scenario: A stated pirate bounty keeps a captain a pirate until it is struck off
      Given Anne has 2 pirate bounties
      And Anne has 1 Dutch bounty
      And Anne has 0 Dutch bounties
      And Anne is a traitor
      Then Anne is a pirate
      And Anne has 2 pirate bounties
      Given Anne has 0 pirate bounties
      Then Anne is not a pirate

    Scenario: A captain who is said to be no pirate is no traitor, but is still wanted
      Given Marie is not a pirate
      Then Marie is not a traitor
      And Marie has 1 Dutch bounty
