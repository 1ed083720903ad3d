Feature: Simultaneous Turns: two captains in one port

  Background:
    Given a game of Merchants & Marauders with Simultaneous Turns
    And Anne is an English captain in a sloop
    And Anne is in port at Tortuga
    And Anne has Influence 2
    And Marie is a French captain in a flute
    And Marie is in port at Tortuga
    And Marie has Influence 2
    When round 2 begins
    And Anne lays a port token

  @merchants.turns.port-together
  Rule: All port actions go on at once, so their business may be entered in any order.

    Scenario: The two take turns at the quay
      When Marie lays a port token
      And Marie buys hammocks
      And Anne asks for a rumor
      And Anne rolls 1 skull
      And Marie asks for a rumor
      And Marie rolls 1 skull
      Then Marie holds a rumor

    Scenario: Being in port is not enough
      When Marie lays a move token
      And Marie buys hammocks
      Then the move is refused under merchants.turns.secret-token

  @merchants.turns.shared-demand
  Rule: Two captains with port actions in one port both sell before its demand token changes.

    Background:
      Given Tortuga demands rum
      And Anne carries 1 rum
      And Marie carries 1 rum

    Scenario: Both get the high price
      When Marie lays a port token
      And Anne sells 1 rum
      Given Tortuga demands sugar
      When Marie sells 1 rum
      Then Anne has 16 gold
      And Marie has 16 gold
      And Tortuga demands sugar

    Scenario: A captain who waited sells against the new token
      When Marie lays a wait token
      And Anne sells 1 rum
      Given Tortuga demands sugar
      When Marie lays a port token
      And Marie sells 1 rum
      Then Marie has 13 gold

  @merchants.turns.mod-contest
  Rule: If both want the mod, an Influence contest says who may buy it.

    Background:
      When Marie lays a port token
      And Anne and Marie contest the mod
      And Anne rolls 1 skull

    Scenario: The loser may not buy
      When Marie rolls 0 skulls
      And Marie buys hammocks
      Then the move is refused under merchants.turns.mod-contest
      When Anne buys hammocks
      Then Anne is fitted with hammocks

    Scenario: Unless the winner declines
      When Marie rolls 0 skulls
      And Anne declines the mod
      And Marie buys hammocks
      Then Marie is fitted with hammocks

    Scenario: Level on skulls, the other dice decide
      When Marie rolls 1 skull
      And Marie buys hammocks
      Then the move is refused under merchants.turns.mod-contest
      When Marie wins the mod on the other dice
      And Marie buys hammocks
      Then Marie is fitted with hammocks

    Scenario: Faces, once given, settle a tie
      When never mind
      And Anne and Marie contest the mod
      And Anne rolls skull, 2
      And Marie rolls skull, 3
      Then Marie has the first claim on the mod

    Scenario: With no skull, the other dice settle nothing
      When never mind
      And Anne and Marie contest the mod
      And Anne rolls 4, 4
      And Marie rolls 1, 1
      And Anne wins the mod on the other dice
      Then the move is refused under merchants.base.dice-contest

    Scenario: By its outcome
      When never mind
      And Marie beats Anne to the mod
      And Anne buys hammocks
      Then the move is refused under merchants.turns.mod-contest

  @merchants.turns.mission-contest
  Rule: If both want the mission, an Influence contest says who may claim it.

    Background:
      When Marie lays a port token
      And Anne and Marie contest the mission
      And Anne rolls 2 skulls
      And Marie rolls 1 skull

    Scenario: The loser may not claim
      When Marie claims a mission
      Then the move is refused under merchants.turns.mission-contest

    Scenario: The winner may, and then it is gone
      When Anne claims a mission
      And Anne passes
      And Marie claims a mission
      Then the move is refused under merchants.turns.mission-contest

    Scenario: A winner who leaves it gives up the claim
      When Anne passes
      And Marie claims a mission
      Then the move is allowed
