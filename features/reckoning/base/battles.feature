Feature: Battles

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game
    Given island 1 has 3 slots
    And Anne is at island 1
    And Marie is at island 1
    And Marie has 1 permanent cube on island 1
    And the first cube on island 1 belongs to Marie
    And the second cube on island 1 belongs to Marie

  @reckoning.base.battle @unconfirmed
  Rule: Each side drops [1] cube for each cannon on its ship and crew cards, and the most crowns win.
    A fort drops [fort: 5], and a garrison [garrison: 2]. Nobody fights in the harbor.

    Scenario: Ship against ship
      When Anne gains 1 cannon
      And Anne plays a crew card with 1 cannon
      And Anne attacks Marie
      Then the attack has 3 cubes
      And the defense has 1 cube

    Scenario: A fort
      Given island 1 has a fort
      When Anne attacks the fort
      Then the defense has 5 cubes

    Scenario: A garrison
      Given island 1 has a garrison
      When Anne attacks the garrison
      Then the defense has 2 cubes

    Scenario: A ship that is elsewhere
      Given Marie is at island 2
      When Anne attacks Marie
      Then the move is refused under reckoning.base.battle

    Scenario: One's own fort
      Given island 1 has a fort
      When Marie attacks the fort
      Then the move is refused under reckoning.base.battle

    Scenario: Cards that answer the attack
      When Anne attacks Marie
      And Marie plays a crew card with 2 cannons
      And Anne plays a crew card with 1 cannon
      Then the attack has 2 cubes
      And the defense has 3 cubes

    Scenario: In the harbor
      Given Anne is in the harbor
      And Marie is in the harbor
      When Anne attacks Marie
      Then the move is refused under reckoning.base.battle

  @reckoning.base.loser-damage @unconfirmed
  Rule: The losing ship takes [1] damage, besides what the cubes deal.

    Scenario: The defender loses
      When Anne attacks Marie
      And the tower shows 2 crowns to 1 and the attacker deals 2 damage and takes 1
      Then Marie has 3 damage
      And Anne has 1 damage

    Scenario: Damage that is entered before the crowns
      When Anne attacks Marie
      And Anne deals 2 damage
      And Anne takes 1 damage
      Then Marie has 0 damage
      When the tower shows 2 crowns to 1
      Then Marie has 3 damage
      And Anne has 1 damage

    Scenario: The attacker loses
      When Anne attacks a Merchant
      And the tower shows 1 crown to 2
      Then Anne has 1 damage

  @reckoning.base.tie @unconfirmed
  Rule: A level count of crowns goes to the attacker, whose turn it is.

    Scenario: One each
      When Anne attacks Marie
      And the tower shows 1 crown to 1
      Then Marie has 1 damage
      And Anne has 0 damage

  @reckoning.base.building-destroyed @unconfirmed
  Rule: A building that loses a battle is removed.

    Background:
      Given island 1 has a fort
      And island 1 has a garrison
      When Anne attacks the garrison

    Scenario: It falls
      When the tower shows 2 crowns to 1
      Then island 1 has no garrison
      And island 1 has a fort

    Scenario: It holds
      When the tower shows 1 crown to 2
      Then island 1 has a garrison
