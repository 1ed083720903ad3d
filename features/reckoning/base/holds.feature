Feature: The holds

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game

  @reckoning.base.holds @unconfirmed
  Rule: A new ship's holds take [7] cargo and coins together. That number was seen only for a prototype.

    Scenario: Three and four, and no more
      When Anne gains 3 cargo in the harbor
      And Anne loads 3 cargo
      And Anne loads 4 coins
      And Anne loads 1 coin
      Then the move is refused under reckoning.base.holds

    Scenario: An upgrade
      When Anne gains room for 2 goods
      And Anne loads 9 coins
      And Anne loses 2 coins in the harbor
      Then Anne has 9 coins aboard
      And Anne has 4 coins in the harbor

    Scenario: A reward is taken, and the player chooses what to dump
      When Anne gains 8 cargo
      Then the ruling cites reckoning.base.holds
      And Anne has 8 cargo aboard

    Scenario: Holds that nobody counts
      Given Anne has room for 0 goods
      When Anne loads 12 coins
      Then Anne has 12 coins aboard

  @reckoning.base.covered
  Rule: A cannon in a hull space that holds goods adds no cube.

    Background:
      When Anne sails to the open sea
      And Anne gains 1 cannon
      And Anne gains 1 cargo
      And Anne stows goods over 1 cannon

    Scenario: One of two is covered
      When Anne attacks a Merchant
      Then the attack has 1 cube

    Scenario: The goods have gone
      When Anne dumps 1 cargo
      And Anne attacks a Merchant
      Then the attack has 2 cubes

  @reckoning.base.rearrange
  Rule: Goods aboard may be shifted or dumped at any time, except in a battle.

    Background:
      When Anne sails to the open sea
      And Anne gains 2 cargo

    Scenario: Overboard
      When Anne dumps 1 cargo
      Then Anne has 1 cargo aboard

    Scenario: Not in a battle
      When Anne attacks a Merchant
      And Anne dumps 1 cargo
      Then the move is refused under reckoning.base.rearrange
      When Anne stows goods over 0 cannons
      Then the move is refused under reckoning.base.rearrange

    Scenario: Over more cannons than there are
      When Anne stows goods over 2 cannons
      Then the move is refused under reckoning.base.rearrange
