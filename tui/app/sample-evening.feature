Feature: A short sample evening

  Scenario: A merchant, a pirate and a pirate hunter, with only what matters entered
    Given a game of Merchants & Marauders with Piracy 2.0, Investment, Surrender, Favors 2.0 and Simultaneous Turns
    When Anne starts in Nassau as an English captain in a sloop
    And Marie starts in Tortuga as a French captain in a sloop
    And Piet starts in Curaçao as a Dutch captain in a flute
    And round 1 begins
    And Anne buys 3 English favors, catching up
    And Anne buys 3 English favors, catching up
    Then the move is refused under merchants.favors.cap
    When Marie raids a Spanish merchant for 13 gold off Havana, catching up
    And round 3 begins, catching up
    And Piet makes 12 gold in port, catching up
    And Piet invests in Caracas and claims the port, catching up
    And Piet has Influence 2
    And Piet rolls skull, 2
    Then Piet is not a pirate
    When Anne finds Marie off Tortuga, catching up
    And Anne sinks Marie, catching up
    And Anne finds the rumor true, catching up
    Then Anne has 2 glory
