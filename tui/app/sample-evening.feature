Feature: A short sample evening

  Scenario: A merchant, a pirate and a pirate hunter
    Given a game of Merchants & Marauders with Piracy 2.0, Investment, Surrender and Favors 2.0
    When Anne starts in Nassau as an English captain in a sloop
    And Marie starts in Tortuga as a French captain in a sloop
    And Piet starts in Curaçao as a Dutch captain in a flute
    And Anne buys 3 English favors
    And Anne buys 3 English favors
    Then the move is refused under merchants.favors.cap
    Given Piet is in port at Havana
    When Piet gains 12 gold
    And Piet invests and claims the port
    And Piet has Influence 2
    And Piet rolls skull, 2
    Then Piet is not a pirate
    When Piet leaves port
    Given Marie is at sea off Havana
    And Marie has found Piet
    When Marie attacks Piet
    And Piet surrenders to Marie, who takes everything
    And war breaks out between France and the Netherlands
    Given Anne is at sea off Havana
    And Anne has Scouting 3
    When Anne scouts for Marie
    And Anne rolls 1, skull, 4
    And Anne attacks Marie
    And Anne sinks Marie
    Then Anne has 2 Dutch favors
